// The dialog in which people draw their own stamps. It works on a copy, which Done or closing hands to the core.

import { render } from "lit";
import type { DrawnStamps, PuzzleInfo } from "#types";
import { Dialog } from "../page/dialog.ts";
import { describeError, notify } from "../page/notices.ts";
import { say } from "../page/page.ts";
import type { View } from "../page/player-adapter.ts";
import { fill, labeled } from "../page/widgets.ts";
import { CLEAR, PLUS } from "../player/icons.ts";
import { ARROWS } from "../player/keys.ts";
import type { Stamp } from "../player/stamps.ts";
import { stampPicture } from "../player/stamps.ts";
import { hex } from "../ui/color.ts";
import { button, h, set, write } from "../ui/dom.ts";

/**
 * A stamp that is being drawn. It keeps the cells that its box has lost, and its colors while its ink is chosen, so that
 * going back brings them back.
 */
export type Sketch = { rows: number; cols: number; cells: Stamp; isChosen: boolean };

/** The longest side that can be typed here. A pasted stamp may have longer ones. */
const LONGEST = 20;
const [CHOSEN, BLACK] = [0, 2];

function sketchOf(stamp: Stamp): Sketch {
  return {
    rows: stamp.length,
    cols: stamp[0].length,
    cells: structuredClone(stamp),
    isChosen: stamp.flat().includes(CHOSEN),
  };
}

function stampOf({ rows, cols, cells, isChosen }: Sketch): Stamp {
  const ink = (cell: number | undefined) => (isChosen && cell !== undefined ? CHOSEN : cell);
  return Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => ink(cells[row]?.[col])));
}

export function stampEditor(view: View) {
  let sketches: Sketch[] = [];
  /** The puzzle that they were copied from. */
  let info: PuzzleInfo;
  let [current, ink] = [0, CHOSEN];
  const shelf = h("div.row.shelf", { role: "group", "data-label": "ui.stamps" });
  const inks = h("div.row.inks", { role: "group", "data-label": "stamps.ink" });
  const grid = h("div.rubber", { role: "group", "data-label": "stamps.cells", onkeydown: walk });
  const [height, width] = [sideBox(), sideBox()];
  const [heightName, widthField] = [h("span"), labeled("page.stamp-cols", width)];
  const about = h("p");
  const problem = h("p.error", { role: "alert" });
  const add = button("stamps.add", addStamp, PLUS);
  const remove = button("stamps.remove", removeStamp, CLEAR);
  const done = set(button("stamps.done", apply), { class: "primary" });
  const sides = h("div.fields", {}, h("label", {}, heightName, height), widthField);
  const dialog = new Dialog(
    "stamps.title",
    about,
    shelf,
    sides,
    inks,
    grid,
    problem,
    h("div.row", {}, done, add, remove),
  );

  const rules = () => info.can.drawStamps as DrawnStamps;

  function sideBox() {
    return h("input", { type: "number", min: 1, max: LONGEST, inputmode: "numeric", onchange: resize });
  }

  function resize() {
    const sketch = sketches[current];
    const typed = (box: HTMLInputElement, now: number) =>
      Math.max(1, Math.min(Math.floor(box.valueAsNumber) || now, Math.max(now, LONGEST)));
    sketch.rows = typed(height, sketch.rows);
    sketch.cols = rules().sides === "square" ? sketch.rows : typed(width, sketch.cols);
    showAll();
  }

  function addStamp() {
    choose(sketches.push({ rows: 3, cols: 3, cells: [[], [undefined, CHOSEN]], isChosen: true }) - 1);
  }

  function removeStamp() {
    sketches.splice(current, 1);
    choose(Math.max(current - 1, 0));
  }

  function choose(number: number) {
    current = number;
    dip(sketches[current].isChosen ? CHOSEN : (sketches[current].cells.flat().find(Boolean) ?? BLACK));
  }

  /** A stamp has the chosen ink or fixed ones. Cells that have never had a color take the first one picked. */
  function dip(next: number) {
    const sketch = sketches[current];
    ink = next;
    sketch.isChosen = ink === CHOSEN;
    sketch.cells = sketch.cells.map((row) => row.map((cell) => (cell === CHOSEN ? ink : cell)));
    showAll();
  }

  const nameOf = (cell: number) => say(cell === CHOSEN ? "stamps.chosen" : view.session.handle.colorName(cell));

  function tint(element: HTMLElement, cell: number | undefined) {
    element.style.background = cell ? hex(view.session.handle.rgb(cell)) : "";
    return set(element, { "data-inked": cell !== undefined });
  }

  function cellButton(cell: number | undefined, row: number, col: number) {
    const show = () => {
      const [look, at] = [cell === undefined ? say("stamps.untouched") : nameOf(cell), { row: row + 1, col: col + 1 }];
      return set(tint(element, cell), { "aria-label": say("ui.at-cursor", { look, at: say("cell", at) }) });
    };
    const onclick = () => {
      const { cells } = sketches[current];
      cell = cell === ink ? undefined : ink;
      cells[row] ??= [];
      cells[row][col] = cell;
      show();
      showShelf();
    };
    const element: HTMLElement = h("button", { type: "button", tabindex: row + col === 0 ? 0 : -1, onclick });
    return show();
  }

  /** The cells are one stop for Tab, and the arrow keys move among them. */
  function walk(event: KeyboardEvent) {
    const way = ARROWS[event.key.toLowerCase()];
    if (!way) return;
    const cells = [...grid.querySelectorAll("button")];
    event.preventDefault();
    cells[cells.indexOf(event.target as HTMLButtonElement) + way[0] * sketches[current].cols + way[1]]?.focus();
  }

  /** Makes a row of buttons anew, and leaves the focus where it was. */
  function refill(row: HTMLElement, buttons: HTMLElement[]) {
    const focused = [...row.children].findIndex((child) => child.matches(":focus"));
    fill(row, ...buttons);
    buttons[focused]?.focus();
  }

  function showShelf() {
    const buttons = sketches.map(stampOf).map((stamp, number) => {
      const label = say("ui.stamp-number", { number: number + 1, rows: stamp.length, cols: stamp[0].length });
      const attributes = { type: "button", "aria-label": label, "aria-pressed": number === current };
      const made = h("button", { ...attributes, onclick: () => choose(number) });
      render(stampPicture(stamp, view.session.handle), made);
      return made;
    });
    refill(shelf, buttons);
    write(problem, "");
  }

  function showAll() {
    const [stamp, { most, sides, inks: kind, turns }] = [stampOf(sketches[current]), rules()];
    write(about, say(turns ? "stamps.about-turning" : "stamps.about"));
    write(heightName, say(sides === "square" ? "page.stamp-side" : "page.stamp-rows"));
    [height.valueAsNumber, width.valueAsNumber] = [stamp.length, stamp[0].length];
    widthField.hidden = sides === "square";
    shelf.hidden = most === 1;
    add.hidden = sketches.length >= most;
    remove.hidden = sketches.length === 1;
    inks.hidden = kind !== "any";
    const offered = [...new Set([CHOSEN, 1, 2, 3, 4, 5, 6, ...info.colors])]
      .sort((a, b) => a - b)
      .map((color) => {
        const attributes = {
          type: "button",
          title: nameOf(color),
          "aria-label": nameOf(color),
          onclick: () => dip(color),
        };
        const name = color === CHOSEN ? nameOf(color) : "";
        return h("button", { ...attributes, "aria-pressed": color === ink }, tint(h("span"), color), name);
      });
    refill(inks, offered);
    grid.style.gridTemplateColumns = `repeat(${stamp[0].length}, minmax(24px, 44px))`;
    grid.replaceChildren(...stamp.flatMap((cells, row) => cells.map((cell, col) => cellButton(cell, row, col))));
    showShelf();
  }

  /** Throws if the core refuses them. */
  function useStamps() {
    view.session.apply((handle) => handle.configure({ ...view.session.info.setup, stamps: sketches.map(stampOf) }));
    info = view.session.info;
  }

  dialog.onDismiss = () => {
    try {
      useStamps();
    } catch (error) {
      notify(say("stamps.not-applied", { why: describeError(error) }), { isError: true });
    }
  };

  function apply() {
    try {
      useStamps();
      dialog.close();
      // On a phone, the way here lies far below the board.
      scrollTo(0, 0);
    } catch (error) {
      write(problem, describeError(error));
    }
  }

  /** What was drawn here stays for as long as the puzzle's own stamps do. */
  function open() {
    const before = info?.setup;
    info = view.session.info;
    if (before?.rules !== info.setup.rules || JSON.stringify(before.stamps) !== JSON.stringify(info.setup.stamps)) {
      sketches = info.setup.stamps.filter((_, at) => !rules().turns || at % 4 === 0).map(sketchOf);
      current = 0;
    }
    choose(current);
    dialog.open();
  }

  return { open };
}
