// The menu of rarer things, and the sheet of shortcuts.

import { button, h } from "../ui/dom.js";
import { language, remember, settings } from "./page.js";
import { labeled, openDialog, select } from "./widgets.js";

/** Keys, and the locale key that says what they do. `player/keys.js` binds them. */
const SHORTCUTS = {
  draw: [
    ["← ↑ → ↓", "move"],
    ["Enter, Space", "apply"],
    ["Shift + ← ↑ → ↓", "drag"],
    ["P, R, F, S", "tools"],
    ["1 – 9", "color"],
    ["Ctrl + Z, Ctrl + Y", "undo"],
    ["Ctrl + Enter", "solve"],
  ],
  replay: [
    ["Space", "toggle"],
    ["← →", "step"],
    ["Home, End", "ends"],
    ["[ ]", "speed"],
    ["D", "direction"],
    ["Shift + ← ↑ → ↓", "inspect"],
    ["Esc", "leave"],
  ],
  play: [
    ["Enter, Space", "place"],
    ["H", "hint"],
    ["T", "turn"],
    ["Ctrl + Z", "take-back"],
  ],
  view: [
    ["+, −, 0", "zoom"],
    ["I, J, K, L", "pan"],
    ["N", "numbers"],
    ["?", "sheet"],
  ],
};

export function openShortcuts() {
  const row = (/** @type {string[]} */ [keys, what]) =>
    h("tr", {}, h("th", { scope: "row" }, h("kbd", {}, keys)), h("td", { "data-text": `page.keys.${what}` }));
  const tables = Object.entries(SHORTCUTS).map(([group, rows]) =>
    h("table.keys", {}, h("caption", { "data-text": `page.keys.${group}` }), ...rows.map(row)),
  );
  openDialog(
    "page.shortcuts",
    h("div.stack", { tabindex: 0 }, h("p.muted", { "data-text": "page.keys.about" }), ...tables),
  );
}

export function openMenu() {
  const languages = select(
    { auto: "page.automatic", en: "page.english", "zh-CN": "page.chinese" },
    settings.language ?? "auto",
    (value) => {
      remember({ language: value === "auto" ? undefined : value });
      openMenu();
    },
  );
  const themes = select(
    { auto: "page.automatic", light: "page.light", dark: "page.dark" },
    settings.theme ?? "auto",
    (value) => {
      remember({ theme: value === "auto" ? undefined : value });
    },
  );
  const tutorial = h("a.button", {
    href: language() === "en" ? "tutorial.html" : "tutorial.zh-CN.html",
    "data-text": "page.tutorial",
  });
  openDialog(
    "page.menu",
    tutorial,
    button("page.shortcuts", openShortcuts),
    h("div.fields", {}, labeled("page.language", languages), labeled("page.theme", themes)),
  );
}
