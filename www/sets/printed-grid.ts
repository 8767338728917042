// A board or a stamp on paper, as an SVG that is measured in millimeters.

import { svg } from "lit";
import type { Cell, PrintedGrid } from "#types";
import { hex } from "../ui/color.ts";
import { html } from "../ui/html.ts";

/** In millimeters. A board takes the first width unless its cells would be too large, or too small to write in. */
const USUAL_WIDTH = 56;
const LARGEST_CELL = 9;
const SMALLEST_CELL = 5;

export const cellSizeFor = (grid: PrintedGrid) =>
  Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, USUAL_WIDTH / (Math.max(grid.length, grid[0].length) + 1)));

/** The same cells, white and with no signs. */
export const blank = (grid: PrintedGrid): PrintedGrid =>
  grid.map((row) => row.map((cell) => cell && { fill: 0xffffff, sign: "", ink: 0 }));

/** A long sign is made smaller, to stay inside its cell. */
const label = (x: number, y: number, text: string, size: number, fill: string) =>
  svg`<text x=${x} y=${y} font-size=${Math.min(size, 1.5 / text.length)} fill=${fill}>${text}</text>`;

interface GridOptions {
  /** In millimeters. */
  cellSize: number;
  hasRulers?: boolean;
  circled?: Cell[];
}

/** @param name For screen readers. */
export function printedGrid(name: string, grid: PrintedGrid, { cellSize, hasRulers, circled = [] }: GridOptions) {
  const margin = hasRulers ? 0.9 : 0.05;
  const [width, height] = [grid[0].length + margin + 0.05, grid.length + margin + 0.05];
  const cells = grid.flatMap((cells, row) =>
    cells.map(
      (cell, col) =>
        cell &&
        svg`<rect x=${col} y=${row} width="1" height="1" fill=${hex(cell.fill)} />${cell.sign && label(col + 0.5, row + 0.5, cell.sign, 0.55, hex(cell.ink))}`,
    ),
  );
  const circle = ({ row, col }: Cell) =>
    svg`<circle cx=${col + 0.5} cy=${row + 0.5} r="0.42" stroke=${hex(grid[row][col]?.ink ?? 0)} />`;
  const rulers = () => [
    grid.map((_, row) => label(-0.45, row + 0.5, `${row + 1}`, 0.4, "#555")),
    grid[0].map((_, col) => label(col + 0.5, -0.4, `${col + 1}`, 0.4, "#555")),
  ];
  return html`
    <svg
      class="printed-grid"
      role="img"
      aria-label=${name}
      viewBox=${`${-margin} ${-margin} ${width} ${height}`}
      .style=${`width: ${width * cellSize}mm`}
    >
      ${cells}${circled.map(circle)}${hasRulers && rulers()}
    </svg>
  `;
}
