// The page's side of a session. What is shown belongs to the core (`src/session`). This class passes commands on to the
// core, runs the jobs that the core waits for, and tells listeners what has changed. There is no DOM in it.

import type { Move } from "#api";
import type { Cell, Message, PackedAnswer, Pointer, PuzzleInfo, SessionHandle, SessionState, Tool } from "#types";
import { isCanceled, isLarge, run } from "../core/jobs.ts";
import { asMessage, discard, load } from "../core/wasm.ts";
import { unpackMoves } from "../core/wire.ts";
import type { OptionName } from "./options.ts";
import { Playback } from "./playback.ts";
import { RepairSearch } from "./repair-search.ts";

export type Command = (handle: SessionHandle) => unknown;

/**
 * What an edit changes: the `title`, or a `part` that the user points at. The other two put a whole new picture in the
 * drawing's place. That picture is `imported`, or `disposable` if one click would make it again, as with Random or a
 * repair.
 */
export type EditKind = "title" | "part" | "imported" | "disposable";

/** Each event, and its detail. */
interface SessionEvents {
  /** The puzzle has been edited. `picture` is the new puzzle, packed. */
  edit: { kind: EditKind; picture: Uint8Array };
  /** A replay has gone to another step. */
  step: undefined;
  /** A game has changed. */
  move: undefined;
  /** A game has just ended. */
  solved: undefined;
  /** The keyboard's cursor has moved. */
  cursor: undefined;
  /** What a link to the session would hold has changed. */
  screen: undefined;
  /** Anything visible has changed. */
  change: undefined;
  /** Only the canvas has changed. */
  paint: undefined;
}

export class Session {
  tool: Tool = "pencil";
  color = 2;
  /** Colors that the user has added to the palette, which the picture may not have yet. */
  addedColors: number[] = [];
  /** Whether the user has picked a color from the palette. */
  hasPickedColor = false;
  /** The selected stamp, from 0. A piece that could lie either way lies across for 0, and down for 1. */
  stamp = 0;
  /** Where the keyboard is on the board. */
  cursor: Cell = { row: 0, col: 0 };
  /** The first corner of a rectangle that the keyboard is printing. */
  anchor: Cell | undefined;
  /** The width and height of the canvas, in device pixels. */
  viewport = [1, 1];
  /** Whether the puzzle can be edited even without the `editable` option, as in the playground. */
  isAlwaysEditable = false;
  /** If set, it takes over presses on cells. It is given the cells where a press began and ended. */
  onPick: ((from: Cell, to: Cell) => void) | undefined;
  /** How far a running job is, in percent. */
  progress: number | undefined;
  /** It begins when the proof of an editable puzzle is shown. */
  repairSearch: RepairSearch | undefined;
  /** What went wrong with the last command. */
  problem: Message | undefined;
  /** Why the words that the user has typed for this puzzle are not on the board. Solve refuses until they are. */
  typingError: unknown;
  readonly playback = new Playback(this);

  #events = new EventTarget();
  #handle: SessionHandle;
  #state: SessionState;
  #info: PuzzleInfo;
  /** The puzzle, packed. Jobs take it, and the session starts again from it after a crash. */
  #backup: Uint8Array;
  /** Aborts every job that was started for the puzzle as it is now. */
  #jobs = new AbortController();
  #solving: Promise<void> | undefined;
  #isUsable = true;

  /** A session that shows the picture of a packed puzzle or link. */
  static async open(packed: Uint8Array) {
    return new Session(new (await load()).SessionHandle(packed), packed);
  }

  private constructor(handle: SessionHandle, packed: Uint8Array) {
    this.#handle = handle;
    this.#state = handle.state();
    this.#info = handle.info();
    this.#backup = packed;
  }

  /** For questions and for the camera. Commands go through `apply`, `act`, `move` and `point`. */
  get handle() {
    return this.#handle;
  }

  /** False while it recovers from a crash, and once it is closed. Nothing may use the handle then. */
  get isUsable() {
    return this.#isUsable;
  }

  get state() {
    return this.#state;
  }

  /** It is a new object after each edit. */
  get info() {
    return this.#info;
  }

  get mode() {
    return this.#state.game ? "play" : this.#state.replay ? "replay" : "draw";
  }

  /** The replay, unless it belongs to a game that is won, where it only runs by itself. */
  get steppableReplay() {
    return this.#state.game ? undefined : this.#state.replay;
  }

  get isEditable() {
    return (this.isAlwaysEditable || this.#state.display.editable) && !this.#state.isInGame;
  }

  /** How many stamps there are to choose from, or ways to turn a piece. */
  get stampCount() {
    return this.#info.can.turnPiece ? 2 : this.#info.can.chooseInk.length;
  }

  /** Aborts when the jobs for the puzzle as it is now are no longer wanted. */
  get jobSignal() {
    return this.#jobs.signal;
  }

  get isLarge() {
    return isLarge(this.#backup);
  }

  /** The move that leads to a step. */
  moveAtStep(step: number): Move | undefined {
    return unpackMoves(this.#handle.moveAtStep(step), this.#info.can.numberStamps)[0];
  }

  on<Type extends keyof SessionEvents>(
    type: Type,
    listener: (detail: SessionEvents[Type]) => unknown,
    signal?: AbortSignal,
  ) {
    this.#events.addEventListener(type, (event) => listener((event as CustomEvent).detail), { signal });
  }

  emit<Type extends keyof SessionEvents>(type: Type, detail?: SessionEvents[Type]) {
    if (this.#isUsable) this.#events.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /**
   * Gives the core a command, and throws if it is refused.
   * @param picture The packed puzzle that the command leads to, if that is at hand. Packing a large one is slow.
   */
  apply(command: Command, editKind: EditKind = "part", picture?: Uint8Array) {
    if (!this.#isUsable) return;
    const before = this.#state;
    this.problem = undefined;
    command(this.#handle);
    this.#state = this.#handle.state();
    const { edits, replay, game, isWaiting } = this.#state;
    const isSameReplay = replay && replay.id === before.replay?.id;
    if (!isSameReplay) this.playback.stop();
    if (edits !== before.edits) this.#afterEdit(editKind, picture);
    if (game && !before.game) this.#selectUsefulColor();
    if (game?.moves !== before.game?.moves) this.anchor = undefined;
    if (isWaiting) this.answer().catch(this.report);
    if (this.isEditable && replay && replay.best === undefined && !this.repairSearch) this.searchForRepair();
    this.repairSearch?.updatePreview();
    const hasReversed = isSameReplay && replay.isPeel !== before.replay?.isPeel;
    if (replay && !game && (replay.step !== (before.replay?.step ?? 0) || hasReversed)) this.emit("step");
    // Writing a large board into a link takes longer than a step lasts, so that waits for the pause.
    if (!(isSameReplay && this.playback.isPlaying && this.isLarge)) this.emit("screen");
    this.emit("change");
  }

  /** Gives a command on the user's behalf, and shows what goes wrong. */
  act(command: Command, editKind?: EditKind) {
    try {
      this.apply(command, editKind);
    } catch (error) {
      this.report(error);
    }
  }

  /** Sets an option that leaves the activity as it is. Without a value, the option is switched off. */
  set(name: OptionName, value?: string) {
    this.act((handle) => handle.set(name, value));
  }

  /** Opens a packed link, with the options of a query laid over it. Resolves once its replay or game is there. */
  async show(link: Uint8Array, query = "") {
    this.apply((handle) => handle.show(link, query));
    await this.ready();
  }

  /** Gives a command that changes a game. */
  move(command: Command) {
    const before = this.#state.game;
    this.act(command);
    this.emit("move");
    const { game } = this.#state;
    if (game?.isPeel && game.moves === (before?.moves ?? 0) + 1) this.playback.animateStep();
    if (!game?.isOver || before?.isOver) return;
    this.emit("solved");
    if (game.isWon) this.playback.repaint();
  }

  /** A press or a drag with the selected color and stamp. */
  pointer(from: Cell, to = from): Pointer {
    return { from, to, color: this.color, stamp: this.stamp };
  }

  /** Shows what is under a pointer or the keyboard's cursor. `from` is where the press began. */
  point(to?: Cell, from = this.anchor ?? to) {
    // A game would preview a move, which is not what a press does while `onPick` is set.
    const isIdle = this.playback.isPlaying || (this.onPick && this.#state.game);
    if (from && to && !isIdle) this.#handle.hover(this.tool, this.pointer(from, to));
    else this.#handle.clearHover();
    this.#state = this.#handle.state();
    this.emit(this.#state.replay ? "change" : "paint");
  }

  /** Zooms about the middle, and pans by fractions of the canvas. A factor of 0 shows the whole board. */
  zoom(factor: number, right = 0, down = 0) {
    const [width, height] = this.viewport;
    this.#handle.zoomAndPan(width / 2, height / 2, right * width, down * height, factor);
    this.emit("change");
  }

  /** Turns and tilts the layers, by so many degrees. */
  turnLayers(turn: number, tilt: number) {
    const [from = 0, above = 0] = this.#state.replay?.layers ?? [];
    this.set("angle", `${(from + turn + 720) % 360},${Math.max(above + tilt, 0)}`);
  }

  toggleLayers() {
    this.set("view", this.#state.display.layers ? undefined : "layers");
  }

  /** A title changes no cell, so whatever is shown goes on. */
  retitle(title: string) {
    this.apply((handle) => {
      handle.setTitle(title);
      this.#announceEdit("title");
    });
  }

  #afterEdit(kind: EditKind, picture?: Uint8Array) {
    const old = this.#info.setup.size;
    this.#info = this.#handle.info();
    this.typingError = undefined;
    const { size } = this.#info.setup;
    this.cursor = { row: Math.min(this.cursor.row, size.rows - 1), col: Math.min(this.cursor.col, size.cols - 1) };
    this.color = Math.min(this.color, this.#info.can.colors ?? Infinity);
    this.stamp %= this.stampCount;
    if (kind !== "part" || size.rows !== old.rows || size.cols !== old.cols) this.#handle.fit();
    this.#abortJobs();
    this.#announceEdit(kind, picture);
  }

  #announceEdit(kind: EditKind, picture = this.#handle.picture()) {
    this.#backup = picture;
    this.emit("edit", { kind, picture });
  }

  /** A game starts with a color that the picture needs. */
  #selectUsefulColor() {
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

  /** Runs a job for this puzzle with its progress shown, and lets the user cancel it. */
  runWithProgress: typeof run = (name, args) => {
    const { signal } = this.#jobs;
    const onProgress = (percent: number | undefined) => {
      if (signal.aborted) return;
      this.progress = percent;
      this.emit("change");
    };
    onProgress(0);
    return this.#run(name, args, { onProgress }).finally(() => onProgress(undefined));
  };

  /** Resolves once the core has the solver's answer for the puzzle as it is now. */
  async answer() {
    if (this.#state.isAnswered) return;
    this.#solving ??= this.runWithProgress("firstAnswer", [this.#backup]).then(
      (answer) => this.apply((handle) => handle.setSolution(answer)),
      (error) => {
        if (!isCanceled(error)) this.cancel();
        throw error;
      },
    );
    await this.#solving;
  }

  /** Takes a shorter plan or a higher bound. What is on the board stays, and so does any problem that is shown. */
  improveAnswer(answer: PackedAnswer) {
    if (!this.#isUsable) return;
    this.#handle.setSolution(answer);
    this.#state = this.#handle.state();
    this.emit("screen");
    this.emit("change");
  }

  /** Resolves once a replay or a game that has been asked for is there. */
  async ready() {
    if (this.#state.isWaiting) await this.answer();
  }

  /** Gives a command that leads to a replay, and plays the replay. By default the command is Solve. */
  async watch(command: Command = (handle) => handle.startReplay(false)) {
    try {
      if (this.typingError) throw this.typingError;
      this.apply(command);
      await this.ready();
      this.playback.play();
    } catch (error) {
      this.report(error);
    }
  }

  /** Gives the next hint. The last one for a board names the move, and readies the cursor, the stamp and the color to make it. */
  async hint() {
    const { game } = this.#state;
    if (!game || game.isOver) return;
    const movesAskedAbout = this.#handle.moves().join();
    const last = game.needsAdvice ? this.#handle.lastAdvice() : undefined;
    const advice = last && (await this.#run("advise", [this.#handle.link(), last]));
    if (!this.#state.game || this.#handle.moves().join() !== movesAskedAbout) return;
    this.move((handle) => {
      const pointer = handle.hint(advice);
      if (!pointer) return;
      this.cursor = pointer.to;
      this.stamp = pointer.stamp;
      if (this.#info.can.drag && !game.isPeel) this.anchor = pointer.from;
      if (this.#info.can.chooseInk[pointer.stamp] && !game.isPeel) this.color = pointer.color;
      handle.reveal(pointer.to.row, pointer.to.col);
    });
  }

  /** Plays the solution of a game. The game can be resumed afterwards. */
  giveUp() {
    this.move((handle) => handle.giveUp());
    this.playback.play();
  }

  searchForRepair() {
    this.repairSearch = new RepairSearch(this, this.#backup, this.#jobs.signal);
    this.emit("change");
  }

  #abortJobs() {
    this.#jobs.abort();
    this.#jobs = new AbortController();
    this.progress = this.#solving = this.repairSearch = undefined;
  }

  /** Stops whatever the worker is doing for this puzzle, and waits for it no longer. */
  cancel() {
    this.#abortJobs();
    if (this.#state.isWaiting) this.act((handle) => handle.startEditing());
    else this.emit("change");
  }

  /** Shows what went wrong. After a crash, it brings the drawing back in a new instance. */
  report = async (error: unknown) => {
    if (!this.#isUsable || isCanceled(error)) return;
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
      this.#isUsable = false;
      this.suspend();
      discard();
      this.#handle = new (await load()).SessionHandle(this.#backup);
      this.#state = this.#handle.state();
      this.#info = this.#handle.info();
      this.#isUsable = true;
    }
    this.problem = asMessage(error);
    this.emit("change");
  };

  /** Stops all work, for a session that is no longer shown. */
  suspend() {
    this.playback.stop();
    this.cancel();
  }

  /** Frees the wasm memory of a session that will not be shown again. */
  close() {
    const wasUsable = this.#isUsable;
    this.#isUsable = false;
    this.suspend();
    if (wasUsable) this.#handle.free();
  }
}
