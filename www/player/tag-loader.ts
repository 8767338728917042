// Opens the puzzle that a <peelback-player> tag describes, and keeps up with changes to the tag.

import type { DecodedLink, Message } from "#types";
import { isCanceled, run } from "../core/jobs.ts";
import { asMessage } from "../core/wasm.ts";
import { ACTIVITY_OPTIONS, LAYOUT_OPTIONS, OPTIONS, type OptionName, queryOf } from "./options.ts";
import { prefersReducedMotion } from "./playback.ts";
import { Session } from "./session.ts";

/** What the loader tells its element. */
export interface TagListener {
  /** Another session has been opened. Its options have not taken effect yet. */
  onOpen(session: Session): void;
  /**
   * The whole tag has taken effect. `keepsSize` is set if the player has the same parts as before, and `autoplays`
   * is given if they decide whether the replay should run.
   */
  onSettle(outcome: { session: Session; isNewPuzzle: boolean; keepsSize: boolean; autoplays?: boolean }): void;
  /** There is nothing to show. An empty tag is not an error, since a script may yet give it a puzzle. */
  onFail(message: Message, isError: boolean): void;
}

/** A tag's text. Markdown takes the stars of a drawing for emphasis, so this puts them back. */
function textOf(node: Node): string {
  const stars = { EM: "*", STRONG: "**" }[node.nodeName] ?? "";
  return node instanceof Text ? node.data : stars + Array.from(node.childNodes, textOf).join("") + stars;
}

export class TagLoader {
  #tag: Element;
  #listener: TagListener;
  /** The attributes that have changed and wait to take effect together. The tag's text counts as `puzzle`. */
  #changed = new Set(["puzzle"]);
  #loading = new AbortController();
  /** The puzzle as the tag gives it, or as it has been edited since, and its session. */
  #opened: (DecodedLink & { session: Session }) | undefined;
  #isLoaded = false;

  constructor(tag: Element, listener: TagListener) {
    this.#tag = tag;
    this.#listener = listener;
  }

  get hasPuzzle() {
    return this.#tag.hasAttribute("puzzle") || this.#tag.hasAttribute("rules");
  }

  get isLoaded() {
    return this.#isLoaded;
  }

  get hasChanges() {
    return this.#changed.size > 0;
  }

  /** An attribute wins over an option in the puzzle's link. */
  option(name: OptionName | "lang"): string | undefined {
    const value = this.#tag.getAttribute(name) ?? this.#opened?.options[name];
    // Minifiers take `controls` for a flag, as it is on a video, and drop its value.
    if (name === "controls" && value === "") return "none";
    return value ?? (name === "plan" && this.#needsTextbook ? "textbook" : undefined);
  }

  /** Only the textbook's plan has a program, so `code` asks for it, unless the author or the reader makes the moves. */
  get #needsTextbook() {
    const has = (name: OptionName) => this.option(name) !== undefined;
    return has("code") && !has("moves") && !has("editable");
  }

  noteChange(attribute: string) {
    const isPuzzle = attribute === "puzzle" || attribute === "rules";
    this.#changed.add(isPuzzle ? "puzzle" : attribute);
    if (isPuzzle) this.#isLoaded = false;
  }

  /** Makes the noted changes take effect. */
  async applyChanges() {
    const changed = OPTIONS.filter((name) => this.#changed.has(name));
    this.#changed.clear();
    if (!this.hasPuzzle) return this.#listener.onFail({ kind: "ui.no-puzzle" }, textOf(this.#tag).trim() !== "");
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    const isNewPuzzle = !this.#isLoaded;
    try {
      if (isNewPuzzle) await this.#openPuzzle(signal);
      const autoplays = await this.#applyOptions(isNewPuzzle ? OPTIONS : changed);
      signal.throwIfAborted();
      this.#isLoaded = true;
      const keepsSize = !isNewPuzzle && !LAYOUT_OPTIONS.some((name) => changed.includes(name));
      if (this.#opened) this.#listener.onSettle({ session: this.#opened.session, isNewPuzzle, keepsSize, autoplays });
    } catch (error) {
      if (!isCanceled(error)) this.#fail(asMessage(error));
      // A user who cancels the solve of an editable player is left with its picture.
      else if (!signal.aborted) this.#isLoaded = true;
    }
  }

  #fail(message: Message) {
    this.#isLoaded = false;
    this.#opened?.session.close();
    this.#listener.onFail(message, true);
  }

  async #openPuzzle(signal: AbortSignal) {
    const [code, rules] = [this.#tag.getAttribute("puzzle"), this.#tag.getAttribute("rules") ?? ""];
    const { link, options } =
      code === null
        ? { link: (await run("parse", [textOf(this.#tag), rules, null], { signal }))[0], options: {} }
        : await run("decode", [code], { signal });
    const session = await Session.open(link);
    if (signal.aborted) session.close();
    signal.throwIfAborted();
    const opened = { link, options, session };
    session.on("edit", ({ picture }) => (opened.link = picture));
    this.#opened?.session.close();
    this.#opened = opened;
    this.#listener.onOpen(session);
  }

  /** Resolves to whether the replay should run, if the changed options decide that. */
  async #applyOptions(changed: readonly OptionName[]) {
    if (!this.#opened) return undefined;
    const { session, link } = this.#opened;
    const hasChanged = (...names: OptionName[]) => names.some((name) => changed.includes(name));
    const reopens =
      hasChanged(...ACTIVITY_OPTIONS) ||
      (hasChanged("step", "autoplay", "view") && session.mode === "draw") ||
      (hasChanged("code") && this.#needsTextbook && session.steppableReplay && !session.steppableReplay.textbook);
    if (reopens) {
      await session.show(link, queryOf(Object.fromEntries(OPTIONS.map((name) => [name, this.option(name)]))));
      if (session.mode === "draw" && !session.state.display.editable) session.apply((handle) => handle.solve());
    } else {
      if (hasChanged("step")) session.playback.stop();
      session.apply((handle) => {
        for (const name of changed) handle.set(name, this.option(name));
      });
    }
    await session.ready();
    if (!reopens && !hasChanged("autoplay")) return undefined;
    return session.mode === "replay" && session.state.display.autoplay && !prefersReducedMotion();
  }
}
