// The text in the figure editor's box for marks. The core parses it (`src/link/marks.rs`).

import type { Cell } from "#types";

/** A label between brackets of either width. The one that closes it ends its mark. */
const LABEL = /\s*[[［【](.*?)[\]］】](?=[\s;；]|$)/;

/** Rewrites marks as people type them, such as `(2, 3) [last]` or `2，3【最后】`, in the syntax of the option. */
export function tidyMarks(typed: string) {
  const tidyCells = (text: string) =>
    text
      .normalize("NFKC")
      .replace(/[()]/g, "")
      .replace(/\s*([-,:])\s*/g, "$1");
  return typed
    .split(LABEL)
    .map((part, at) => (at % 2 ? `[${part}]` : tidyCells(part)))
    .join("");
}

/** Adds a mark for the rectangle with these opposite corners, or takes that mark out. */
export function withMarkToggled(typed: string, from: Cell, to: Cell) {
  const corner = (pick: typeof Math.min) => `${pick(from.row, to.row) + 1},${pick(from.col, to.col) + 1}`;
  const [first, last] = [corner(Math.min), corner(Math.max)];
  const name = first === last ? first : `${first}-${last}`;
  const marks = tidyMarks(typed);
  const without = marks.replace(new RegExp(`(^|[\\s;]+)${name}(:\\w+)?(\\[.*?\\])?(?=[\\s;]|$)`), "");
  return (without === marks ? `${marks} ${name}` : without).trim();
}
