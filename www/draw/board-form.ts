// The form beside a drawing: the board's settings, and Random.

import type { Setup } from "#types";
import { DICE } from "../page/icons.ts";
import { describeError } from "../page/notices.ts";
import { say } from "../page/page.ts";
import type { View } from "../page/player-adapter.ts";
import { checkbox, labeled, select } from "../page/widgets.ts";
import { STAMP } from "../player/icons.ts";
import type { Command, EditKind } from "../player/session.ts";
import { button, h, set, write } from "../ui/dom.ts";
import { spelling } from "./spelling.ts";
import { stampEditor } from "./stamp-editor.ts";

/** Random pictures draw from the first this many colors. */
const RANDOM_COLORS = 5;
const LONGEST_SIDE = 4096;

export function boardForm(view: View) {
  const problem = h("p.error", { role: "alert" });
  /** The puzzle that the problem is about. */
  let troubled: unknown;

  function report(error: unknown) {
    troubled = view.session.info;
    write(problem, describeError(error));
  }

  function edit(command: Command, kind?: EditKind) {
    try {
      write(problem, "");
      view.session.apply(command, kind);
    } catch (error) {
      if (error instanceof Error) view.session.report(error);
      else report(error);
    }
  }

  function configure(change: (setup: Setup) => Partial<Setup>) {
    const { setup } = view.session.info;
    const changed = { ...setup, ...change(setup) };
    const isCut = changed.size.rows < setup.size.rows || changed.size.cols < setup.size.cols;
    edit((handle) => handle.configure(changed), isCut ? "disposable" : "part");
  }

  /** Of a square, one box sets both sides. */
  function sideBox(what: "size" | "stamp", side: "rows" | "cols") {
    const sides = () => view.session.info.can[what === "size" ? "sizeBoard" : "sizeBlock"];
    const onchange = () => {
      const value = box.valueAsNumber;
      if (!box.validity.valid) report({ kind: "page.bad-side", found: box.value, limit: LONGEST_SIDE });
      else
        configure((setup) => ({
          [what]: sides() === "square" ? { rows: value, cols: value } : { ...setup[what], [side]: value },
        }));
      box.valueAsNumber = view.session.info.setup[what][side];
    };
    const box = h("input", {
      type: "number",
      min: 1,
      max: LONGEST_SIDE,
      required: true,
      inputmode: "numeric",
      onchange,
    });
    const name = h("span");
    const label = h("label", {}, name, box);
    const update = ({ [what]: size }: Setup) => {
      label.hidden = sides() !== "any" && sides() !== (side === "rows" ? "square" : "row");
      write(name, say(`page.${what}-${sides() === "square" && side === "rows" ? "side" : side}`));
      if (document.activeElement !== box) box.valueAsNumber = size[side];
    };
    return { label, update };
  }

  const boxes = [sideBox("size", "rows"), sideBox("size", "cols"), sideBox("stamp", "rows"), sideBox("stamp", "cols")];
  const paper: HTMLSelectElement = h("select", {
    onchange: () => configure(() => ({ paper: Number(paper.value) || undefined })),
  });
  const paperField = labeled("page.paper", paper);
  const corner = checkbox("page.black-corner", false, (blackCorner) => configure(() => ({ blackCorner })));
  const words = spelling(view, edit);
  const stamps = button("stamps.edit", stampEditor(view).open, STAMP);
  const seed = h("input", { type: "number", min: 0, max: 2 ** 32 - 1, inputmode: "numeric", value: 1 });
  const wish = select({ possible: "page.random-possible", impossible: "page.random-impossible" }, "possible", () => {});
  /** The seed of the last random puzzle. Pressing again moves on from it. */
  let usedSeed: number | undefined;

  async function randomize() {
    const { session } = view;
    const typed = Math.max(0, Math.min(Math.floor(seed.valueAsNumber) || 0, 2 ** 32 - 2));
    usedSeed = seed.valueAsNumber = typed === usedSeed ? typed + 1 : typed;
    write(problem, "");
    try {
      const puzzle = await session.runWithProgress("generate", [
        session.info.setup,
        RANDOM_COLORS,
        wish.value === "possible",
        usedSeed,
      ]);
      session.act((handle) => handle.replace(puzzle), "disposable");
    } catch (error) {
      report(error);
    }
  }

  seed.addEventListener("input", () => (usedSeed = undefined));
  const random = h(
    "div.fields",
    {},
    labeled("page.random-kind", wish),
    labeled("page.seed", seed),
    set(button("page.random", randomize, DICE), { class: "wide" }),
  );
  const form = h(
    "div.stack",
    {},
    h("h2", { "data-text": "page.board" }),
    words.element,
    h("div.fields", {}, ...boxes.map((box) => box.label), paperField),
    stamps,
    corner,
    random,
    problem,
  );

  function update() {
    const { session } = view;
    if (!session) return;
    const { setup, can, colors } = session.info;
    if (troubled !== session.info) write(problem, "");
    form.hidden = session.mode !== "draw" || session.state.isInGame;
    if (form.hidden) return;

    for (const box of boxes) box.update(setup);
    words.update();
    const beside = can.spell ? words.element : form;
    if (problem.parentNode !== beside) beside.append(problem);
    stamps.hidden = !can.drawStamps || can.spell;
    corner.hidden = !can.turnPiece;
    corner.control.checked = setup.blackCorner;
    paperField.hidden = !can.choosePaper;
    const papers = [...new Set([1, 2, 3, 4, 5, ...colors])].sort((a, b) => a - b);
    const names = [say("page.no-paper"), ...papers.map((color) => say(session.handle.colorName(color)))];
    if (paper.textContent !== names.join(""))
      paper.replaceChildren(...names.map((name, at) => h("option", { value: papers[at - 1] ?? 0 }, name)));
    paper.value = `${setup.paper ?? 0}`;
  }

  return { element: form, update };
}
