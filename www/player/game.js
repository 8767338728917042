// A game in progress. The core judges the moves; this keeps what was last said and how far the hints have gone.

/** @typedef {import("#types").Cell} Cell */
/** @typedef {import("#types").Position} Position */

export class Game {
  /** @type {Position} */
  position = { standing: "playing", moves: 0, canUndo: false, needsAdvice: true, said: undefined, hand: undefined };
  /** Whether the player has rightly said that the puzzle is impossible. */
  hasCalled = false;
  /** Whether a piece stands upright where it could lie either way. */
  turned = false;
  #hasHinted = false;
  #session;
  #moves;

  /** @param {import("./session.js").Session} session @param {boolean} isPeel @param {Uint32Array} moves */
  constructor(session, isPeel, moves) {
    this.#session = session;
    this.isPeel = isPeel && session.info.isPicture;
    this.#moves = moves;
  }

  get isOver() {
    return this.hasCalled || this.position.standing !== "playing";
  }

  /** The player's moves, in painting order. They outlast a look at the solution. */
  get moves() {
    return this.#moves;
  }

  start() {
    const session = this.#session;
    const inks = session.info.colors.filter((color) => color !== session.info.setup.paper);
    if (!inks.includes(session.color)) session.color = inks[0] ?? 1;
    this.position = session.board.showGame(this.isPeel, this.#moves) ?? this.position;
    this.#moves = session.board.moves();
    session.emit();
  }

  /** @param {Position | undefined} position */
  #settle(position) {
    const session = this.#session;
    const wasOver = this.isOver;
    this.position = position ?? this.position;
    this.#moves = session.board.moves();
    this.#hasHinted = this.hasCalled = false;
    session.emit();
    session.emit("move");
    if (this.isOver && !wasOver) session.emit("solved");
  }

  /** @param {Cell} from @param {Cell} to */
  #hand(from, to) {
    return { from, to, color: this.#session.color, turned: this.turned };
  }

  /** @param {Cell} from @param {Cell} to */
  aim(from, to) {
    if (!this.isOver) this.#session.board.aim(this.#hand(from, to));
  }

  /** @param {Cell} from @param {Cell} to */
  play(from, to) {
    if (!this.isOver) this.#settle(this.#session.board.play(this.#hand(from, to)));
  }

  undo() {
    this.#settle(this.#session.board.takeBack(false));
  }

  restart() {
    this.#settle(this.#session.board.takeBack(true));
  }

  turn() {
    this.turned = !this.turned;
    this.aim(this.#session.cursor, this.#session.cursor);
    this.#session.emit();
  }

  /** First where to look, then the move, with the cursor and the color ready to make it. */
  async hint() {
    const session = this.#session;
    const asked = this.position;
    if (this.isOver) return;
    const advice = asked.needsAdvice ? await session.run("advise", [session.packed, this.#moves]) : undefined;
    if (this.position !== asked || session.mode !== "play") return;
    this.position = session.board.hint(advice, this.#hasHinted) ?? asked;
    this.#hasHinted = true;
    const { hand, said } = this.position;
    if (hand) {
      session.cursor = hand.from;
      session.board.reveal(hand.from.row, hand.from.col, 1, 1);
      this.turned = hand.turned;
      if (session.info.isPicture && !this.isPeel) session.color = hand.color;
    } else if (!said) {
      this.#showWitness({ kind: "game.look-witness" });
    }
    session.emit();
  }

  /** The answer "This is impossible". */
  call() {
    const session = this.#session;
    this.hasCalled = session.answer?.possible === false;
    if (this.hasCalled) this.#showWitness(undefined);
    else this.position = { ...this.position, said: { kind: "game.is-possible" } };
    session.emit();
    if (this.hasCalled) session.emit("solved");
  }

  /** @param {Position["said"]} said */
  #showWitness(said) {
    this.#session.board.flag(this.#session.answer?.witness ?? new Uint32Array());
    this.position = { ...this.position, said };
  }

  /** Shows the solution. The game waits, and `resume` returns to it. */
  reveal() {
    return this.#session.present({ mode: this.isPeel ? "peel" : "paint", autoplay: true });
  }

  resume() {
    return this.#session.present({ mode: this.isPeel ? "play-peel" : "play-paint", moves: this.#moves });
  }
}
