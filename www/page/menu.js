// The menu of rarer things, and the sheet of shortcuts.

import { button, h } from "../ui/dom.js";
import { Dialog } from "./dialog.js";
import { remember, settings } from "./page.js";
import { labeled, select } from "./widgets.js";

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
    ["V", "layers"],
    ["PageUp, PageDown", "clicker"],
    ["Shift + ← ↑ → ↓", "inspect"],
    ["Esc", "leave"],
  ],
  play: [
    ["Enter, Space", "place"],
    ["H", "hint"],
    ["T", "turn"],
    ["Ctrl + Z", "take-back"],
    ["Esc", "cancel-claim"],
    ["V", "win-layers"],
  ],
  view: [
    ["+, −, 0", "zoom"],
    ["I, J, K, L", "pan"],
    ["N", "numbers"],
    ["?", "sheet"],
  ],
};

export function shortcutsDialog() {
  const row = (/** @type {string[]} */ [keys, what]) =>
    h("tr", {}, h("th", { scope: "row" }, h("kbd", {}, keys)), h("td", { "data-text": `page.keys.${what}` }));
  const tables = Object.entries(SHORTCUTS).map(([group, rows]) =>
    h("table.keys", {}, h("caption", { "data-text": `page.keys.${group}` }), ...rows.map(row)),
  );
  return new Dialog(
    "page.shortcuts",
    h("div.stack", { tabindex: 0 }, h("p.muted", { "data-text": "page.keys.about" }), ...tables),
  );
}

/** @param {Dialog} shortcuts */
export function menuDialog(shortcuts) {
  /** @param {"language" | "theme"} name @param {Record<string, string>} choices */
  const setting = (name, choices) =>
    labeled(
      `page.${name}`,
      select({ auto: "page.automatic", ...choices }, settings[name] ?? "auto", (value) =>
        remember({ [name]: value === "auto" ? undefined : value }),
      ),
    );
  return new Dialog(
    "page.menu",
    button("page.shortcuts", () => shortcuts.open()),
    h(
      "div.fields",
      {},
      setting("language", { en: "page.english", "zh-CN": "page.chinese" }),
      setting("theme", { light: "page.light", dark: "page.dark" }),
    ),
    h("a.button", { href: "notices.txt", target: "_blank", "data-text": "page.licenses" }),
  );
}
