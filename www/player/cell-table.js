// The board for screen readers: a real table, and the cell under the cursor, spoken.

import { h, write } from "../ui/dom.js";

/** Of a larger board, the table holds this many rows and columns around the cursor. */
const SIDE = 20;
/** Milliseconds of quiet before the table is rebuilt. */
const SETTLE = 250;

/** @param {import("./view.js").View} view */
export function reader(view) {
  const table = h("table");
  const voice = h("p", { "aria-live": "polite" });
  let timer = 0;
  /** The puzzle that the table shows. @type {import("#types").PuzzleInfo | undefined} */
  let shown;

  /** @param {number} row @param {number} col */
  const describe = (row, col) => view.say(view.session.board.describe(row, col));

  /** @param {number} at @param {number} length */
  function around(at, length) {
    const first = Math.max(0, Math.min(at - SIDE / 2, length - SIDE));
    return Array.from({ length: Math.min(SIDE, length) }, (_, index) => first + index);
  }

  function rebuild() {
    timer = 0;
    if (!view.session) return;
    const { cursor, info } = view.session;
    shown = info;
    const [rows, cols] = [around(cursor.row, info.setup.size.rows), around(cursor.col, info.setup.size.cols)];
    table.replaceChildren(
      h("caption", {}, view.say("ui.cells", { ...info.setup.size })),
      h("tr", {}, h("td"), ...cols.map((col) => h("th", { scope: "col" }, `${col + 1}`))),
      ...rows.map((row) =>
        h("tr", {}, h("th", { scope: "row" }, `${row + 1}`), ...cols.map((col) => h("td", {}, describe(row, col)))),
      ),
    );
  }

  function update() {
    // A running replay is never quiet, and must not keep another puzzle in the table.
    if (timer && shown !== view.session.info) return;
    clearTimeout(timer);
    timer = window.setTimeout(rebuild, SETTLE);
  }

  function speak() {
    const { row, col } = view.session.cursor;
    write(
      voice,
      view.say("ui.at-cursor", { look: describe(row, col), at: view.say("cell", { row: row + 1, col: col + 1 }) }),
    );
    update();
  }

  return { element: h("div.unseen", {}, table, voice), update, speak };
}
