// The lesson's state: paint a small picture forwards and get stuck, peel it, and watch the pile paint it again.

import type { Move } from "#api";
import type { Cell, PackedAnswer } from "#types";
import { runHere } from "../core/jobs.ts";
import { unpackMoves } from "../core/wire.ts";
import { type Options, queryOf } from "../player/options.ts";
import { Session } from "../player/session.ts";

/** Five strokes of five colors, so a cell's color names its stroke. The tutorial goes on with the same picture. */
const PICTURE = "3 4  4 3 3 6  5 3 3 9  5 5 9 9";
/** With these options a board keeps one size and has no row and column numbers, in a game and in a replay. */
const PLAIN_BOARD: Options = { fit: "", caption: "" };

/** Where the learner is. Each stage has a sentence in the locales. */
export type Stage =
  | "start"
  | "painting"
  | "spoiled"
  | "stuck"
  | "lucky"
  | "find-last"
  | "first-peel"
  | "peeling"
  | "covered"
  | "piled"
  | "repainting"
  | "done";

const covers = ({ row, col, rows, cols }: Move, cell: Cell) =>
  cell.row >= row && cell.row < row + rows && cell.col >= col && cell.col < col + cols;

/** The stroke that shows on a cell, after some strokes have been made in order. */
const topAt = (strokes: Move[], cell: Cell) => strokes.findLast((stroke) => covers(stroke, cell));

const cellsOf = ({ row, col, rows, cols }: Move) =>
  Array.from({ length: rows * cols }, (_, at) => ({ row: row + Math.floor(at / cols), col: col + (at % cols) }));

export class Lesson {
  /** The stroke that the last tap could not peel off yet. */
  #refused: Move | undefined;

  static async open() {
    const [picture] = await runHere("parse", [PICTURE, "bigbrush", null]);
    const session = await Session.open(picture);
    await session.answer();
    return new Lesson(session, picture, unpackMoves((session.handle.answer() as PackedAnswer).moves, false));
  }

  private constructor(
    readonly session: Session,
    readonly picture: Uint8Array,
    readonly plan: Move[],
  ) {
    session.onPick = (cell) => this.#tap(cell);
    this.paintForwards();
  }

  /** The strokes that the learner has painted or peeled, in painting order. */
  get #strokes() {
    return unpackMoves(this.session.handle.moves(), false);
  }

  get #strokesLeft() {
    return this.plan.length - this.#strokes.length;
  }

  /** The strokes that still lie on the board while it is being peeled. */
  get #unpeeled() {
    const peeled = this.#strokes.map(({ color }) => color);
    return this.plan.filter(({ color }) => !peeled.includes(color));
  }

  /** The values that a stage's sentence may name. */
  get values() {
    const refused = this.#refused;
    const blocker =
      refused &&
      cellsOf(refused)
        .map((cell) => topAt(this.#unpeeled, cell))
        .find((top) => top !== refused);
    const nameOf = (stroke?: Move) => stroke && this.session.handle.colorName(stroke.color);
    return { count: this.plan.length, left: this.#strokesLeft, color: nameOf(refused), blocker: nameOf(blocker) };
  }

  /** Whether the newest stroke has covered a cell that was right with another color. */
  get #hasSpoiled() {
    const earlier = this.#strokes;
    const newest = earlier.pop() as Move;
    return cellsOf(newest).some((cell) => {
      const wanted = topAt(this.plan, cell)?.color;
      return topAt(earlier, cell)?.color === wanted && newest.color !== wanted;
    });
  }

  get stage(): Stage {
    const { state, playback } = this.session;
    const { game, replay } = state;
    if (!game) return playback.isPlaying ? "repainting" : replay?.step === replay?.steps ? "done" : "piled";
    if (game.isPeel)
      return this.#refused ? "covered" : ((["find-last", "first-peel"] as const)[game.moves] ?? "peeling");
    if (game.isWon) return "lucky";
    if (game.moves === 0) return "start";
    return this.#strokesLeft === 0 ? "stuck" : this.#hasSpoiled ? "spoiled" : "painting";
  }

  paintForwards() {
    this.#show(this.picture, { mode: "play-paint" });
  }

  peelBackwards() {
    this.#show(this.picture, { mode: "play-peel" });
  }

  #show(link: Uint8Array, options: Options) {
    this.session.act((handle) => handle.show(link, queryOf({ ...PLAIN_BOARD, ...options })));
  }

  /**
   * A tap on any cell of a color paints or peels that color's stroke, so only the order is left to find.
   * A tap on a wildcard means the stroke that lies under it.
   */
  #tap(cell: Cell) {
    const { session } = this;
    const { game } = session.state;
    const stroke = topAt(game?.isPeel ? this.#unpeeled : this.plan, cell);
    if (!game || game.isOver || !stroke || this.#strokesLeft === 0) return;
    session.color = stroke.color;
    session.move((handle) => handle.makeMove(session.pointer({ row: stroke.row, col: stroke.col })));
    const after = session.state.game;
    this.#refused = game.isPeel && after?.moves === game.moves ? stroke : undefined;
    if (!after?.isWon) return;
    // A game that is won would replay by itself. Here the learner first gets to look at the result.
    if (game.isPeel)
      this.#show(session.handle.share("replay"), { mode: "paint", step: "0", speed: "0.6", view: "false" });
    else session.playback.seek("last");
  }
}
