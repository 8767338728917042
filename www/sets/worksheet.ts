// A set on paper. The sheet looks the same whatever the answers are, and the key starts on a page of its own.

import "../share/site-field.ts";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { encode as encodeQr } from "uqr";
import type { PrintedGrid, PrintedKey, PrintedPuzzle, PuzzleInfo } from "#types";
import { run } from "../core/jobs.ts";
import { checkbox } from "../page/fields.ts";
import { describeError } from "../page/notices.ts";
import { PageElement } from "../page/page-element.ts";
import { PageTask } from "../page/page-task.ts";
import { language, say } from "../page/settings.ts";
import { isLocal, linkTo } from "../page/site.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { LONGEST_CODE } from "../workspace/address.ts";
import type { OpenSet, SetEntry } from "../workspace/open-set.ts";
import { type PuzzleSummary, summarize } from "../workspace/puzzle-summary.ts";
import { noteSolutionSeen } from "../workspace/seen-solutions.ts";
import { blank, cellSizeFor, printedGrid } from "./printed-grid.ts";

/** In millimeters. A phone's camera reads a QR code whose squares are this large. */
const QR_SQUARE = 0.45;
const SMALLEST_QR = 26;
/** A board with more columns leaves no room beside it for a second blank grid. */
const MOST_COLUMNS_FOR_TWO_GRIDS = 10;

/** `problem` says why there is no `printed` puzzle. */
type Exercise = { entry: SetEntry; summary: PuzzleSummary; printed?: PrintedPuzzle; problem?: unknown };

async function exerciseFor(entry: SetEntry): Promise<Exercise> {
  const summary = await summarize(entry.puzzle);
  try {
    return { entry, summary, printed: await run("printPuzzle", [entry.puzzle]) };
  } catch (problem) {
    return { entry, summary, problem };
  }
}

function qrCode(link: string) {
  const { data, size } = encodeQr(link, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`
    <svg class="qr" role="img" aria-label=${say("print.qr")} viewBox="0 0 ${size} ${size}" .style=${`width: ${Math.max(SMALLEST_QR, size * QR_SQUARE)}mm`}>
      <path d=${squares.join("")}></path>
    </svg>
  `;
}

const legend = (name: string, grid: PrintedGrid) =>
  html`<figure><figcaption>${name}</figcaption>${printedGrid(name, grid, { cellSize: 4.5 })}</figure>`;

function boards({ picture, stamps, paper }: PrintedPuzzle, { can }: PuzzleInfo) {
  const options = { cellSize: cellSizeFor(picture), hasRulers: true };
  const stampKey = can.turnPiece ? "print.piece" : stamps.length > 1 ? "print.stamp" : "print.the-stamp";
  const blankGrid = () => printedGrid(say("print.blank"), blank(picture), options);
  return html`
    <div class="stamps">
      ${stamps.map((stamp, index) => legend(say(stampKey, { number: index + 1 }), stamp))}
      ${paper && legend(say("print.paper"), paper)}
    </div>
    <div class="boards">
      ${printedGrid(say("ui.target"), picture, options)}
      ${blankGrid()}
      ${picture[0].length <= MOST_COLUMNS_FOR_TWO_GRIDS && blankGrid()}
    </div>
    <div class="answer-line"></div>
    <div class="answer-line"></div>
  `;
}

const heading = ({ summary }: Exercise, index: number) => html`<h3>${`${index + 1}. ${summary.name()}`}</h3>`;

function exerciseSection(exercise: Exercise, index: number) {
  const { entry, summary, printed, problem } = exercise;
  const task = entry.way === "paint" || entry.way === "peel" ? "print.task-plan" : "print.task-riddle";
  return html`
    <section>
      ${heading(exercise, index)}
      <p><strong>${entry.prompt}</strong></p>
      <p>${say("then", { first: say(`page.rule.${summary.info.setup.rules}`), second: say(task) })}</p>
      ${printed ? boards(printed, summary.info) : html`<p>${describeError(problem)}</p>`}
    </section>
  `;
}

function keySection(exercise: Exercise, index: number, key: PrintedKey | undefined) {
  const picture = exercise.printed?.picture;
  if (!key || !picture) return undefined;
  const proof = () =>
    printedGrid(say("print.proof"), picture, { cellSize: cellSizeFor(picture), hasRulers: true, circled: key.witness });
  return html`
    <section>
      ${heading(exercise, index)}
      <p>${say(key.verdict)}</p>
      ${key.witness.length > 0 ? proof() : html`<ol>${key.moves.map((move) => html`<li>${say(move)}</li>`)}</ol>`}
    </section>
  `;
}

@customElement("set-worksheet")
export class SetWorksheet extends PageElement {
  @property({ attribute: false }) set!: OpenSet;
  @state() private hasKey = false;

  #sheet = new PageTask(this, {
    args: () => [this.set] as const,
    task: async ([set]) => ({ code: await set.code(), exercises: await Promise.all(set.entries.map(exerciseFor)) }),
  });

  #keys = new PageTask(this, {
    args: () => [this.hasKey ? this.#sheet.value?.exercises : undefined] as const,
    task: async ([exercises], { signal }) => {
      if (!exercises) return undefined;
      await Promise.all(this.set.entries.map(({ puzzle }) => noteSolutionSeen(puzzle)));
      return Promise.all(exercises.map(({ entry, printed }) => printed && run("printKey", [entry.puzzle], { signal })));
    },
  });

  #key(exercises: Exercise[]) {
    return this.#keys.show(
      (keys) => html`
        <article class="paper key">
          <h2>${say("print.key-of", { title: this.set.title || "Peelback" })}</h2>
          <p>${say("print.about-key")}</p>
          ${exercises.map((exercise, index) => keySection(exercise, index, keys?.[index]))}
        </article>
      `,
    );
  }

  #pages(code: string, exercises: Exercise[]) {
    const link = linkTo(code);
    return html`
      <article class="paper">
        <div class="paper-heading">
          <div class="stack">
            <h2>${this.set.title || "Peelback"}</h2>
            <p class="name-line">${say("set.name")}</p>
            <p>${say("print.about")}</p>
          </div>
          ${link.length < LONGEST_CODE && guard([link, language()], () => qrCode(link))}
        </div>
        ${guard([exercises, language()], () => exercises.map(exerciseSection))}
      </article>
      ${this.hasKey && this.#key(exercises)}
    `;
  }

  override render() {
    const isReady = !this.#sheet.isPending && !this.#keys.isPending;
    return html`
      <div class="stack print-options">
        <div class="row">
          ${button(say("print.print"), () => isReady && print(), { class: "primary", isUnavailable: !isReady })}
          ${checkbox(say("print.with-key"), this.hasKey, (hasKey) => (this.hasKey = hasKey))}
        </div>
        ${!this.set.isTemporary && this.set.hasGames && html`<p class="muted">${say("print.key-counts")}</p>`}
        ${isLocal() && html`<site-field></site-field>`}
      </div>
      ${this.#sheet.show(({ code, exercises }) => this.#pages(code, exercises))}
    `;
  }
}
