// The board for screen readers: a real table, and the cell under the cursor, spoken.

import type { PuzzleInfo } from "#types";
import { h, write } from "../ui/dom.ts";
import type { View } from "./view.ts";

/** Of a larger board, the table holds this many rows and columns around the cursor. */
const SIDE = 20;
/** Milliseconds of quiet before the table is rebuilt. */
const SETTLE = 250;

export function reader(view: View) {
  const table = h("table");
  const voice = h("p", { "aria-live": "polite" });
  let timer = 0;
  /** The puzzle that the table shows. */
  let shown: PuzzleInfo | undefined;

  const describe = (row: number, col: number) => view.say(view.session.handle.describe(row, col));

  function around(at: number, length: number) {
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
