// The menu of rarer things, and the sheet of shortcuts.

import { button, h } from "../ui/dom.ts";
import { Dialog } from "./dialog.ts";
import { remember, settings } from "./page.ts";
import { labeled, select } from "./widgets.ts";

/** Keys, and the locale key that says what they do. `player/keys.ts` binds them. */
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
  const row = ([keys, what]: string[]) =>
    h("tr", {}, h("th", { scope: "row" }, h("kbd", {}, keys)), h("td", { "data-text": `page.keys.${what}` }));
  const tables = Object.entries(SHORTCUTS).map(([group, rows]) =>
    h("table.keys", {}, h("caption", { "data-text": `page.keys.${group}` }), ...rows.map(row)),
  );
  return new Dialog(
    "page.shortcuts",
    h("div.stack", { tabindex: 0 }, h("p.muted", { "data-text": "page.keys.about" }), ...tables),
  );
}

export function menuDialog(shortcuts: Dialog) {
  const setting = (name: "language" | "theme", choices: Record<string, string>) =>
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
