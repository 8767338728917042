import { html } from "../ui/html.ts";
import { PlainDialog } from "./dialog.ts";
import { say } from "./settings.ts";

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

const row = ([keys, what]: string[]) =>
  html`<tr><th scope="row"><kbd>${keys}</kbd></th><td>${say(`page.keys.${what}`)}</td></tr>`;

const table = ([group, rows]: [string, string[][]]) => html`
  <table class="keys">
    <caption>${say(`page.keys.${group}`)}</caption>
    <tbody>${rows.map(row)}</tbody>
  </table>
`;

export const shortcutsDialog = new PlainDialog(
  "page.shortcuts",
  () => html`
    <div class="stack" tabindex="0">
      <p class="muted">${say("page.keys.about")}</p>
      ${Object.entries(SHORTCUTS).map(table)}
    </div>
  `,
);
