// The position in a replay, and the clock that moves it.

/** Steps a second at normal speed, unless a whole replay would then take longer than `LONGEST` seconds. */
const PACE = 1.5;
const LONGEST = 20;
/** Faster than this, in steps a second, the stamp's travel is only flicker. */
const FASTEST_ANIMATION = 7;
/** Seconds that the end stays in view before a loop starts over. */
const REST = 1.5;

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Playback {
  step = 0;
  steps = 0;
  isPeel = false;
  canTurn = false;
  isPlaying = false;
  speed = 1;
  loops = false;
  /** Whether a zoomed view follows the current move. */
  follows = true;
  /** Steps' worth of time since the current step began. Its animation is over at 1. */
  #elapsed = 1;
  #isSeen = true;
  #frame = 0;
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {{ steps: number, canPeel: boolean, canPaint: boolean }} reel @param {boolean} isPeel @param {number} step */
  open({ steps, canPeel, canPaint }, isPeel, step) {
    this.steps = steps;
    this.canTurn = canPeel && canPaint;
    this.isPeel = canPeel && (isPeel || !canPaint);
    this.#go(step, 1);
  }

  get #rate() {
    return this.speed * Math.max(PACE, this.steps / LONGEST);
  }

  /** How far the current step's animation has come, from 0 to 1. */
  get phase() {
    return (this.isPlaying && this.#rate > FASTEST_ANIMATION) || prefersStillness() ? 1 : Math.min(this.#elapsed, 1);
  }

  /** The one setter of the position. @param {number} step @param {number} elapsed */
  #go(step, elapsed) {
    const session = this.#session;
    const before = this.step;
    this.step = Math.max(0, Math.min(Math.floor(step) || 0, this.steps));
    this.#elapsed = elapsed;
    session.board.seek(this.isPeel, this.step);
    session.board.pointAway();
    session.pointed = undefined;
    const move = this.follows && session.board.moveTo(this.step);
    if (move) session.board.reveal(move.row, move.col, move.rows, move.cols);
    session.emit();
    if (this.step !== before) session.emit("step");
  }

  /** @param {number} step */
  seek(step) {
    this.isPlaying = false;
    this.#go(step, 1);
  }

  /** One step on, with its animation. */
  advance() {
    this.isPlaying = false;
    this.#go(this.step + 1, this.step < this.steps ? 0 : 1);
    this.#wake();
  }

  /** Looks at the same moment from the other end. */
  turn() {
    if (!this.canTurn) return;
    this.isPeel = !this.isPeel;
    this.#go(this.steps - this.step, 1);
  }

  play() {
    this.isPlaying = this.steps > 0;
    // The starting position shows for a moment.
    this.#go(this.step === this.steps ? 0 : this.step, this.step % this.steps === 0 ? 0.5 : 1);
    this.#wake();
  }

  pause() {
    this.stop();
    this.#session.emit();
  }

  toggle() {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  stop() {
    this.isPlaying = false;
    this.#elapsed = 1;
    cancelAnimationFrame(this.#frame);
  }

  /** Off screen, the clock stands still. @param {boolean} isSeen */
  set isSeen(isSeen) {
    this.#isSeen = isSeen;
    this.#wake();
  }

  /** @param {number} [then] The time of the frame before. */
  #wake(then) {
    cancelAnimationFrame(this.#frame);
    if (!this.#isSeen || (!this.isPlaying && this.#elapsed >= 1)) return;
    this.#frame = requestAnimationFrame((now) => {
      // A tab that comes back after a while goes on where it was.
      this.#tick(Math.min(now - (then ?? now), 100) / 1000);
      this.#wake(now);
    });
  }

  /** @param {number} seconds */
  #tick(seconds) {
    this.#elapsed += seconds * (this.isPlaying ? this.#rate : 2 * PACE);
    const due = this.isPlaying ? Math.floor(this.#elapsed) : 0;
    if (due > 0 && this.step < this.steps) this.#go(this.step + due, this.#elapsed - due);
    else if (due > 0 && !this.loops) this.pause();
    else if (due > 0 && this.#elapsed > 1 + REST * this.#rate) this.#go(0, 0);
    else this.#session.emit("paint");
  }
}
