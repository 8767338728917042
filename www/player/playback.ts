// The clock that moves a replay. The position and the pace are the core's.

import type { Command, Session } from "./session.ts";

/** Steps a second, for one that is taken by hand. */
const BY_HAND = 1.1;
/** Seconds that the end stays in view before a loop starts over, and the end of one stage before the next. */
const REST = 1.5;
const BREATH = 0.7;

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Playback {
  isPlaying = false;
  /** Whether a zoomed view follows the current move. */
  follows = true;
  /** Steps' worth of time since the current step began. Its animation is over at 1. */
  #elapsed = 1;
  /** Whether the current step has been stopped partway, on a line of the textbook's program. */
  #isHeld = false;
  #isInView = true;
  #frame = 0;
  #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  get #position() {
    return this.#session.state.replay ?? { step: 0, steps: 0 };
  }

  get speed() {
    const speed = Number(this.#session.state.display.speed);
    return speed > 0 ? speed : 1;
  }

  set speed(speed) {
    this.#session.set("speed", speed === 1 ? undefined : `${speed}`);
  }

  /** Steps a second, while it plays. */
  get pace() {
    return this.isPlaying ? this.speed * this.#session.handle.pace(this.progress) : 0;
  }

  /** How far the current step has come, from 0 to 1. */
  get progress() {
    return Math.min(this.#elapsed, 1);
  }

  /** How far the current step's animation has come, from 0 to 1. */
  get phase() {
    return prefersReducedMotion() ? 1 : this.progress;
  }

  /** Whether the replay stands where the peel meets the painting, at the end of one or at the start of the other. */
  get #isBetweenStages() {
    const { replay } = this.#session.state;
    return !!replay?.canReverse && replay.step === (replay.isPeel ? replay.steps : 0);
  }

  get #tellsStory() {
    return this.#session.state.display.story && !!this.#session.state.replay?.canReverse;
  }

  /** Moves the replay, and the view after it. */
  #move(command: Command, elapsed: number) {
    if (!this.#session.state.replay) return;
    this.#elapsed = elapsed;
    this.#isHeld = false;
    this.#session.act((handle) => {
      command(handle);
      if (this.follows) handle.follow();
    });
  }

  #go(step: number | string, elapsed: number) {
    this.#move((handle) => handle.set("step", `${step}`), elapsed);
  }

  /** @param step A number, or `last`. */
  seek(step: number | string) {
    this.isPlaying = false;
    this.#go(step, 1);
  }

  /**
   * One step back.
   * @param crosses Whether it goes from one stage to the other.
   */
  retreat(crosses: boolean = this.#tellsStory) {
    this.isPlaying = false;
    if (crosses && this.#isBetweenStages && this.#position.step === 0) this.reverse();
    else this.seek(Math.max(0, this.#position.step - 1));
  }

  /** One step on, with its animation. */
  advance(crosses: boolean = this.#tellsStory) {
    const { step, steps } = this.#position;
    this.isPlaying = false;
    if (crosses && this.#isBetweenStages && step === steps) this.reverse();
    else this.#go(step + 1, step < steps ? 0 : 1);
    this.#wake();
  }

  /** Shows the step that has just been made from its beginning, such as a player's peel. */
  animateStep() {
    this.#elapsed = 0;
    this.#wake();
  }

  /** Looks at the same moment from the other stage. */
  reverse(elapsed = 1) {
    this.#move((handle) => handle.reverse(), elapsed);
  }

  /** Goes back to the beginning, if the replay has come to its end. */
  rewindIfOver() {
    const { step, steps } = this.#position;
    if (step < steps || this.#isBetweenStages) return;
    if (this.#tellsStory) this.reverse();
    this.seek(0);
  }

  /** Plays a stage from its start. */
  playStage(isPeel: boolean) {
    this.#move((handle) => {
      if (isPeel !== this.#session.state.replay?.isPeel) handle.reverse();
      handle.set("step", "0");
    }, 1);
    this.play();
  }

  play() {
    if (this.#isHeld) {
      this.isPlaying = true;
      this.#go(this.#position.step, this.#elapsed);
      return this.#wake();
    }
    if (this.#tellsStory && this.#isBetweenStages && this.#position.step > 0) this.reverse();
    const { step, steps } = this.#position;
    this.isPlaying = steps > 0;
    // The starting position shows for a moment.
    this.#go(step === steps ? 0 : step, step % steps === 0 ? 0.5 : 1);
    this.#wake();
  }

  /** Paints the picture from the moves that have won a game, and then shows its layers. */
  repaint() {
    if (prefersReducedMotion()) return this.#stack();
    this.#move((handle) => handle.set("view"), 1);
    this.seek(0);
    this.play();
  }

  #stack() {
    this.seek("last");
    this.#move((handle) => handle.set("view", "layers"), 1);
  }

  pause() {
    const wasPlaying = this.isPlaying;
    // Beside a program, a pause stays on the line that was running.
    this.#stopAt(this.#session.state.replay?.textbook ? this.progress : 1);
    if (wasPlaying) this.#session.emit("screen");
    this.#session.emit("change");
  }

  toggle() {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  /** Stops partway through the current step. */
  holdAt(progress: number) {
    this.#stopAt(progress);
    this.#session.emit("change");
  }

  stop() {
    this.#stopAt(1);
  }

  #stopAt(progress: number) {
    this.isPlaying = false;
    this.#elapsed = progress;
    this.#isHeld = progress < 1;
    cancelAnimationFrame(this.#frame);
  }

  /** Off screen, the clock stands still. */
  set isInView(isInView: boolean) {
    this.#isInView = isInView;
    this.#wake();
  }

  /** @param then The time of the frame before. */
  #wake(then?: number) {
    cancelAnimationFrame(this.#frame);
    if (!this.#isInView || this.#isHeld || (!this.isPlaying && this.#elapsed >= 1)) return;
    this.#frame = requestAnimationFrame((now) => {
      // A tab that comes back after a while goes on where it was.
      this.#tick(Math.min(now - (then ?? now), 100) / 1000);
      this.#wake(now);
    });
  }

  #tick(seconds: number) {
    const pace = this.pace || BY_HAND;
    this.#elapsed += seconds * pace;
    const pause = this.#session.handle.readingTime() * pace;
    const due = this.isPlaying ? Math.floor(Math.max(this.#elapsed - pause, 0)) : 0;
    const { step, steps } = this.#position;
    const { game, display } = this.#session.state;
    const goesOn = game || (this.#tellsStory && this.#isBetweenStages);
    if (due > 0 && step < steps) this.#go(step + due, this.#elapsed - pause - due);
    else if (due > 0 && !goesOn && !display.loops) this.pause();
    else if (due === 0 || this.#elapsed < 1 + (goesOn ? BREATH : REST) * pace) this.#session.emit("paint");
    else if (game) this.#stack();
    else if (this.#tellsStory) this.reverse(0.5);
    else this.#go(0, 0);
  }
}
