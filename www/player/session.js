// A player's state, with no DOM in it: one board, what the solver has said about it, and which mode it is in.

import { isCanceled, run } from "../core/jobs.js";
import { asMessage, discard, load } from "../core/wasm.js";
import { countMoves } from "../core/wire.js";
import { Game } from "./game.js";
import { Playback } from "./playback.js";

/** @typedef {import("#types").Board} Board */
/** @typedef {import("#types").Message} Message */

/**
 * How to open a puzzle.
 * @typedef {object} Presentation
 * @property {string} [mode] `paint`, `peel`, `play-paint` or `play-peel`.
 * @property {number} [step]
 * @property {Uint32Array | null} [moves] In painting order, to show in place of the solver's.
 * @property {boolean} [isTextbook]
 * @property {boolean} [autoplay]
 */

/** Above this many cells, a short plan is not worth waiting for if other moves will be shown. */
const SMALL = 64 * 64;

/**
 * Fires `change` when anything visible does, `paint` when only the canvas does, and `edit`, `step` and `solved`.
 */
export class Session extends EventTarget {
  /** @type {"draw" | "replay" | "play"} */
  mode = "draw";
  /** @type {import("#types").Tool} */
  tool = "pencil";
  color = 2;
  /** @type {import("#types").Answer | undefined} */
  answer;
  /** Moves that somebody else gave, if the replay shows those. @type {Uint32Array | undefined} */
  given;
  /** @type {import("#types").Reel} */
  reel = { steps: 0, canPeel: false, isComplete: false };
  isTextbook = false;
  /** How far a running solve is, in percent. @type {number | undefined} */
  progress;
  /** What would work in place of an impossible puzzle. @type {{ repair?: Uint32Array, changes?: number, stamp?: number }} */
  offers = {};
  /** What the pointer has asked about. @type {Message | undefined} */
  pointed;
  /** @type {Message | undefined} */
  problem;
  /** @type {Game | undefined} */
  game;
  /** Where the keyboard is on the board. */
  cursor = { row: 0, col: 0 };
  /** Takes over clicks on cells. @type {((cell: import("#types").Cell) => void) | undefined} */
  onPick;
  playback = new Playback(this);
  /** Aborts every job that was started for the puzzle as it is now. */
  #jobs = new AbortController();
  /** After a crash, nothing may touch the board until it has been made anew. */
  #isRecovering = false;

  /** @param {Board} board */
  constructor(board) {
    super();
    this.board = board;
    this.info = board.info();
    /** The puzzle as jobs take it. It also outlives a crash. */
    this.packed = board.pack();
    this.isPossible = board.isPossible();
  }

  /** @param {string} type @param {unknown} [detail] */
  emit(type = "change", detail = undefined) {
    if (!this.#isRecovering) this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /**
   * Runs a job whose result is dropped if the puzzle changes first.
   * @type {typeof run}
   */
  run = async (name, args, options) => {
    const { signal } = this.#jobs;
    const result = await run(name, args, { ...options, signal });
    signal.throwIfAborted();
    return result;
  };

  /** Shows what went wrong. After a crash, it brings the drawing back in a new instance. @param {unknown} error */
  report = async (error) => {
    if (this.#isRecovering || isCanceled(error)) return;
    this.problem = asMessage(error);
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
      this.#isRecovering = true;
      this.suspend();
      discard();
      this.board = new (await load()).Board(this.packed);
      this.info = this.board.info();
      this.answer = this.game = undefined;
      this.#isRecovering = false;
      this.draw();
    }
    this.emit();
  };

  /** Stops whatever the worker is doing for this puzzle. */
  cancel() {
    this.#jobs.abort();
    this.#jobs = new AbortController();
    this.progress = undefined;
    this.emit();
  }

  /** Goes back to the picture. */
  draw() {
    this.board.showPicture();
    this.#enter("draw");
    this.emit();
  }

  /** @param {Session["mode"]} mode */
  #enter(mode) {
    this.playback.stop();
    this.mode = mode;
    this.pointed = this.given = undefined;
  }

  /**
   * Changes the puzzle, which makes any answer stale.
   * @param {(board: Board) => boolean} change Returns whether anything changed.
   * @param {{ isWhole?: boolean, keepsAnswer?: boolean }} [options] A whole change leaves nothing of the drawing.
   */
  edit(change, { isWhole = false, keepsAnswer = false } = {}) {
    try {
      this.problem = undefined;
      if (!change(this.board)) return this.emit();
      this.info = this.board.info();
      this.packed = this.board.pack();
      if (!keepsAnswer) this.#forget();
      this.emit("edit", { isWhole });
      this.emit();
    } catch (error) {
      this.report(error);
    }
  }

  #forget() {
    const { size, rules } = this.info.setup;
    this.cursor = { row: Math.min(this.cursor.row, size.rows - 1), col: Math.min(this.cursor.col, size.cols - 1) };
    if (rules === "bichrome") this.color = Math.min(this.color, 2);
    this.isPossible = this.board.isPossible();
    this.answer = this.game = undefined;
    this.offers = {};
    this.#enter("draw");
    this.cancel();
  }

  /**
   * Solves the puzzle if that is still to do, and then replays it or starts a game.
   * @param {Presentation} presentation
   */
  async present({ mode = "paint", step = 0, moves, isTextbook = false, autoplay = false }) {
    const { rows, cols } = this.info.setup.size;
    this.problem = undefined;
    this.cancel();
    const isShort = !moves || rows * cols <= SMALL;
    this.answer ??= await this.busy((onProgress) => this.run("solve", [this.packed, isShort], { onProgress }));
    const { answer } = this;
    const isPeel = mode.endsWith("peel");
    if (mode.startsWith("play")) {
      this.#enter("play");
      this.game = new Game(this, isPeel, moves ?? new Uint32Array());
      return this.game.start();
    }

    this.#enter("replay");
    // A witness goes with peels, or with the pieces that strand it, but not with somebody's attempt.
    const isEvidence = !moves || (answer.isPeeled ? isPeel : moves.length === answer.moves.length);
    const witness = isEvidence ? answer.witness : new Uint32Array();
    const textbook = isTextbook ? this.board.showTextbook(answer.witness) : undefined;
    this.isTextbook = textbook !== undefined;
    this.given = textbook ? undefined : (moves ?? undefined);
    this.reel = textbook ?? this.board.showMoves(moves ?? answer.moves, witness);
    const isStuck = !answer.possible && (isEvidence || this.isTextbook);
    this.playback.open(
      { steps: this.reel.steps, canPeel: this.reel.canPeel, canPaint: !(isStuck && answer.isPeeled) },
      isPeel,
      step,
    );
    if (autoplay) this.playback.play();
  }

  /**
   * Shows the progress of a job, and lets the reader cancel it.
   * @template T
   * @param {(onProgress: (percent: number) => void) => Promise<T>} job
   */
  async busy(job) {
    const { signal } = this.#jobs;
    const onProgress = (/** @type {number | undefined} */ percent) => {
      if (signal.aborted) return;
      this.progress = percent;
      this.emit();
    };
    onProgress(0);
    return job(onProgress).finally(() => onProgress(undefined));
  }

  /** What the Solve button does. */
  async solve() {
    try {
      this.game = undefined;
      await this.present({ autoplay: true });
      await this.seekOffers();
    } catch (error) {
      this.report(error);
    }
  }

  /** Looks for the nearest possible puzzle, and then for the largest stamp that works. */
  async seekOffers() {
    if (this.answer?.possible !== false) return;
    // The repair fails if no picture at all is possible, but another stamp may still do.
    const repair = await this.run("repair", [this.packed]).catch((error) => {
      if (error.kind !== "repair.none") throw error;
    });
    this.offers = repair ? { repair, changes: this.board.previewRepair(repair, false) } : {};
    this.emit();
    this.offers.stamp = await this.run("largestStamp", [this.packed]);
    this.emit();
  }

  /** The length of the solver's plan, if it has one. */
  get best() {
    return this.answer?.possible ? countMoves(this.answer.moves) : undefined;
  }

  /** Stops all work, for a session that is no longer shown. */
  suspend() {
    this.playback.stop();
    this.cancel();
  }
}
