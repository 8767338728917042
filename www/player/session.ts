// The page's side of a session. What is shown belongs to the core (`src/session`): this passes commands on to it,
// runs the jobs that it waits for, and tells listeners what has changed. There is no DOM in it.

import type { Move } from "#api";
import type { Cell, Message, SessionHandle, Tool } from "#types";
import { isCanceled, isLarge, run } from "../core/jobs.ts";
import { asMessage, discard, load } from "../core/wasm.ts";
import { unpackMoves } from "../core/wire.ts";
import { Playback } from "./playback.ts";
import { RepairSearch } from "./repair-search.ts";

export type Command = (handle: SessionHandle) => unknown;

/**
 * How far an edit goes: it changes the `title` or a `part` that the reader points at, or it puts another picture in the
 * drawing's place. That one is `imported`, or `disposable` if one click would make it again, as with Random or a repair,
 * or another `case` of the same input.
 */
export type Extent = "title" | "part" | "imported" | "disposable" | "case";

/**
 * Fires `screen` when what would be written down changes, `change` when anything visible does, and `paint` when only
 * the canvas does. Before those come `edit` for the puzzle, `step` for a replay, and `move` and `solved` for a game.
 */
export class Session extends EventTarget {
  tool: Tool = "pencil";
  color = 2;
  /** The stamp in hand, from 0. A piece that could lie either way lies across for 0, and down for 1. */
  stamp = 0;
  /** Where the keyboard is on the board. */
  cursor = { row: 0, col: 0 };
  /** The first corner of a rectangle that the keyboard is printing. */
  anchor: Cell | undefined;
  /** Takes over clicks on cells. */
  onPick: ((cell: Cell) => void) | undefined;
  /** How far a running job is, in percent. */
  progress: number | undefined;
  repairSearch: RepairSearch | undefined;
  problem: Message | undefined;
  /** Why what the reader has typed for this puzzle is not on the board. Solve waits for it. */
  typingError: unknown;
  playback = new Playback(this);

  #handle;
  #state;
  #info;
  /** The puzzle, packed. Jobs take it, and after a crash it is what is left to start again from. */
  #backup;
  /** Aborts every job that was started for the puzzle as it is now. */
  #jobs = new AbortController();
  #solving: Promise<void> | undefined;
  /** After a crash, and once closed, nothing may touch the board. */
  #isUsable = true;

  /** A session that shows the picture of a packed puzzle or link. */
  static async open(packed: Uint8Array) {
    return new Session(new (await load()).SessionHandle(packed), packed);
  }

  constructor(handle: SessionHandle, packed: Uint8Array) {
    super();
    this.#handle = handle;
    this.#state = handle.state();
    this.#info = handle.info();
    this.#backup = packed;
  }

  /** For questions and for the camera. Commands go through `apply`, `act`, `move` and `point`. */
  get handle() {
    return this.#handle;
  }

  get state() {
    return this.#state;
  }

  /** Another object after each edit. */
  get info() {
    return this.#info;
  }

  get mode() {
    return this.#state.game ? "play" : this.#state.replay ? "replay" : "draw";
  }

  /** The replay, if it is one that the reader steps through. That of a game that is won only runs by itself. */
  get steppableReplay() {
    return this.#state.game ? undefined : this.#state.replay;
  }

  /** How many stamps there are to hold, or ways to turn a piece. */
  get stampCount() {
    return this.#info.can.turnPiece ? 2 : this.#info.can.chooseInk.length;
  }

  get isLarge() {
    return isLarge(this.#backup);
  }

  /** The move that leads to a step. */
  moveAtStep(step: number): Move | undefined {
    return unpackMoves(this.#handle.moveAtStep(step), this.#info.can.numberStamps)[0];
  }

  /** Turns and tilts the layers, by so many degrees. */
  turn(turn: number, tilt: number) {
    const [from = 0, above = 0] = this.#state.replay?.layers ?? [];
    this.act((handle) => handle.set("angle", `${(from + turn + 720) % 360},${Math.max(above + tilt, 0)}`));
  }

  emit(type: string = "change", detail: unknown = undefined) {
    if (this.#isUsable) this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /**
   * Gives the core a command, and throws if it is refused.
   * @param picture The packed puzzle that it leads to, if that is at hand. Packing a large one is slow.
   */
  apply(command: Command, extent: Extent = "part", picture?: Uint8Array) {
    if (!this.#isUsable) return;
    const before = this.#state;
    this.problem = undefined;
    command(this.#handle);
    this.#state = this.#handle.state();
    const { edits, replay, game, isWaiting } = this.#state;
    const isSameReplay = replay && replay.id === before.replay?.id;
    if (!isSameReplay) this.playback.stop();
    if (edits !== before.edits) this.#edited(extent, picture);
    if (game && !before.game) this.#takeInk();
    if (game?.moves !== before.game?.moves) this.anchor = undefined;
    if (isWaiting) this.answer().catch(this.report);
    const hasTurned = isSameReplay && replay.isPeel !== before.replay?.isPeel;
    if (replay && !game && (replay.step !== (before.replay?.step ?? 0) || hasTurned)) this.emit("step");
    // Writing a large board down takes longer than a step lasts, so that waits for the pause.
    if (!(isSameReplay && this.playback.isPlaying && this.isLarge)) this.emit("screen");
    this.emit();
  }

  /** Gives a command on the reader's behalf, and shows what goes wrong. */
  act(command: Command, extent?: Extent) {
    try {
      this.apply(command, extent);
    } catch (error) {
      this.report(error);
    }
  }

  /** A command that changes a game. */
  move(command: Command) {
    const wasOver = this.#state.game?.isOver;
    this.act(command);
    this.emit("move");
    if (!this.#state.game?.isOver || wasOver) return;
    this.emit("solved");
    this.playback.repaint();
  }

  pointer(from: Cell, to: Cell = from) {
    return { from, to, color: this.color, stamp: this.stamp };
  }

  /**
   * Shows what is under a pointer or the keyboard's cursor.
   * @param from Where it pressed.
   */
  point(to?: Cell, from = this.anchor ?? to) {
    if (from && to && !this.playback.isPlaying) this.#handle.hover(this.tool, this.pointer(from, to));
    else this.#handle.clearHover();
    this.#state = this.#handle.state();
    this.emit(this.#state.replay ? "change" : "paint");
  }

  /** A title changes no cell, so whatever is shown goes on. */
  retitle(title: string) {
    this.apply((handle) => {
      handle.setTitle(title);
      this.#keepPicture("title");
    });
  }

  #edited(extent: Extent, picture?: Uint8Array) {
    const old = this.#info.setup.size;
    [this.#info, this.typingError] = [this.#handle.info(), undefined];
    const { size } = this.#info.setup;
    this.cursor = { row: Math.min(this.cursor.row, size.rows - 1), col: Math.min(this.cursor.col, size.cols - 1) };
    this.color = Math.min(this.color, this.#info.can.colors ?? Infinity);
    this.stamp %= this.stampCount;
    if (extent !== "part" || size.rows !== old.rows || size.cols !== old.cols) this.#handle.fit();
    this.#abort();
    this.#keepPicture(extent, picture);
  }

  #keepPicture(extent: Extent, picture = this.#handle.picture()) {
    this.#backup = picture;
    this.emit("edit", { extent, picture: this.#backup });
  }

  /** A game starts with a color that the picture needs. */
  #takeInk() {
    const inks = this.#info.colors.filter((color) => color !== this.#info.setup.paper);
    if (!inks.includes(this.color)) this.color = inks[0] ?? 1;
  }

  /** Runs a job whose result is dropped if the puzzle changes first. */
  #run: typeof run = async (name, args, options) => {
    const { signal } = this.#jobs;
    const result = await run(name, args, { ...options, signal });
    signal.throwIfAborted();
    return result;
  };

  /** Runs such a job with its progress shown, and lets the reader cancel it. */
  work: typeof run = (name, args) => {
    const { signal } = this.#jobs;
    const onProgress = (percent: number | undefined) => {
      if (signal.aborted) return;
      this.progress = percent;
      this.emit();
    };
    onProgress(0);
    return this.#run(name, args, { onProgress }).finally(() => onProgress(undefined));
  };

  /** Resolves once the core has the solver's answer for the puzzle as it is now. */
  async answer() {
    if (this.#state.isAnswered) return;
    this.#solving ??= this.work("solve", [this.#backup, true]).then(
      ({ possible, lowerBound, moves, witness }) =>
        this.apply((handle) => handle.setSolution(possible, lowerBound, moves, witness)),
      (error) => {
        if (!isCanceled(error)) this.cancel();
        throw error;
      },
    );
    await this.#solving;
  }

  /** Resolves once a replay or a game that has been asked for is there. */
  async ready() {
    if (this.#state.isWaiting) await this.answer();
  }

  /** Gives a command that leads to a replay, and plays that. */
  async watch(command: Command = (handle) => handle.startReplay(false)) {
    if (this.repairSearch?.isCanceled) this.repairSearch = undefined;
    try {
      if (this.typingError) throw this.typingError;
      this.apply(command);
      await this.ready();
      this.playback.play();
    } catch (error) {
      this.report(error);
    }
  }

  /** First where to look, then the move, with the cursor and the color ready to make it. */
  async hint() {
    const { game } = this.#state;
    if (!game || game.isOver) return;
    const asked = this.#handle.moves().join();
    const advice = game.needsAdvice ? await this.#run("advise", [this.#handle.link()]) : undefined;
    if (!this.#state.game || this.#handle.moves().join() !== asked) return;
    this.move((handle) => {
      const hand = handle.hint(advice);
      if (!hand) return;
      [this.cursor, this.stamp] = [hand.to, hand.stamp];
      if (this.#info.can.drag && !game.isPeel) this.anchor = hand.from;
      if (this.#info.can.chooseInk[hand.stamp] && !game.isPeel) this.color = hand.color;
      handle.reveal(hand.to.row, hand.to.col);
    });
  }

  /** Looks for what would work in place of an impossible puzzle, unless that has begun. */
  searchForRepair() {
    this.repairSearch ??= new RepairSearch(this, this.#backup, this.#jobs.signal);
  }

  #abort() {
    this.#jobs.abort();
    this.#jobs = new AbortController();
    this.progress = this.#solving = this.repairSearch = undefined;
  }

  /** Stops whatever the worker is doing for this puzzle, and waits for it no longer. */
  cancel() {
    this.#abort();
    this.act((handle) => this.#state.isWaiting && handle.startEditing());
  }

  /** Shows what went wrong. After a crash, it brings the drawing back in a new instance. */
  report = async (error: unknown) => {
    if (!this.#isUsable || isCanceled(error)) return;
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
      this.#isUsable = false;
      this.suspend();
      discard();
      this.#handle = new (await load()).SessionHandle(this.#backup);
      [this.#state, this.#info, this.#isUsable] = [this.#handle.state(), this.#handle.info(), true];
    }
    this.problem = asMessage(error);
    this.emit();
  };

  /** Stops all work, for a session that is no longer shown. */
  suspend() {
    this.playback.stop();
    this.cancel();
  }

  /** Frees the board, for a session that will not be shown again. */
  close() {
    const wasUsable = this.#isUsable;
    this.#isUsable = false;
    this.suspend();
    if (wasUsable) this.#handle.free();
  }
}
