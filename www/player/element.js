// <peelback-player>. `docs/embedding.md` describes its attributes, properties and events.

import { isCanceled, run } from "../core/jobs.js";
import { asMessage, load } from "../core/wasm.js";
import { unpackMoves, unpackSolution } from "../core/wire.js";
import { languageOf } from "../ui/words.js";
import { isPlain, LINK_OPTIONS, optionsOf, readOptions, readPace, readPresentation } from "./attributes.js";
import { prefersStillness } from "./playback.js";
import styles from "./player.css";
import { Session } from "./session.js";
import { View } from "./view.js";

/** Each player's view, for the playground, which hosts one. @type {WeakMap<Element, View>} */
export const views = new WeakMap();

/** Defines the element, unless it is defined already or there is no DOM. */
export function define() {
  if (typeof customElements === "undefined" || customElements.get("peelback-player")) return;
  // Unlike a <style>, this needs no permission from a content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  const darkness = matchMedia("(prefers-color-scheme: dark)");

  class Player extends HTMLElement {
    static observedAttributes = ["puzzle", "rules", "playground", ...LINK_OPTIONS];

    #view = new View();
    #isSeen = false;
    #isReady = false;
    /** Attributes that have changed and wait to take effect together. @type {Set<string>} */
    #changed = new Set(["puzzle"]);
    #loading = new AbortController();
    /** The moves in the puzzle's code. @type {Uint32Array | null | undefined} */
    #carried;
    /** What a script asked for before there was a replay. @type {{ step?: number, autoplay?: boolean }} */
    #asked = {};
    /** @type {[unknown, import("../package/index.js").Solution] | undefined} */
    #solution;
    #visibility = new IntersectionObserver((entries) => this.#setSeen(entries[entries.length - 1].isIntersecting));
    #language = new MutationObserver(() => this.#restyle());
    #text = new MutationObserver(() => this.hasAttribute("rules") && this.#note("puzzle"));

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [sheet];
      root.append(this.#view.element);
      views.set(this, this.#view);
      this.#view.addEventListener("step", () => this.#fire("step", { step: this.step }));
      this.#view.addEventListener("edit", () => {
        this.#carried = undefined;
        this.#link();
      });
      this.#view.addEventListener("solved", () => {
        const { answer, game } = this.#view.session;
        const moves = unpackMoves(game?.moves ?? new Uint32Array());
        this.#fire("solved", { possible: answer?.possible, moves: game?.isPeel ? moves.reverse() : moves });
      });
      // A script may have set this before the element was defined, which would hide the accessor.
      const early = Object.getOwnPropertyDescriptor(this, "step");
      if (early && Reflect.deleteProperty(this, "step")) this.step = early.value;
    }

    connectedCallback() {
      this.#visibility.observe(this);
      this.#language.observe(document.documentElement, { attributeFilter: ["lang"], subtree: true });
      this.#text.observe(this, { childList: true, characterData: true, subtree: true });
      darkness.addEventListener("change", this.#restyle);
      this.#restyle();
    }

    disconnectedCallback() {
      for (const observer of [this.#visibility, this.#language, this.#text]) observer.disconnect();
      darkness.removeEventListener("change", this.#restyle);
      this.#setSeen(false);
    }

    /** @param {string} name */
    attributeChangedCallback(name) {
      this.#note(name === "rules" ? "puzzle" : name);
    }

    get #replay() {
      const { session } = this.#view;
      return session?.mode === "replay" && (this.#isReady || this.#view.options.isPage) ? session.playback : undefined;
    }

    get step() {
      return this.#replay?.step ?? this.#asked.step ?? (this.#view.session?.game?.position.moves || 0);
    }

    set step(step) {
      if (this.#replay && this.#changed.size === 0) this.#replay.seek(Number(step));
      else this.#ask({ step: Number(step) });
    }

    get steps() {
      return this.#replay?.steps ?? 0;
    }

    get solution() {
      const { session, options } = this.#view;
      if (!session?.answer || !(this.#isReady || options.isPage)) return null;
      const { answer, given, reel } = session;
      const moves = given && reel.isComplete ? given : answer.moves;
      if (this.#solution?.[0] !== moves) this.#solution = [moves, unpackSolution({ ...answer, moves })];
      return this.#solution[1];
    }

    play() {
      if (this.#replay && this.#changed.size === 0) this.#replay.play();
      else this.#ask({ autoplay: true });
    }

    pause() {
      if (this.#replay) this.#replay.pause();
      else this.#asked.autoplay = false;
    }

    /** Remembers a wish for the next replay. A picture that is being drawn gets solved for it. @param {{ step?: number, autoplay?: boolean }} wish */
    #ask(wish) {
      Object.assign(this.#asked, wish);
      if (this.#view.session?.mode === "draw" && (this.#isReady || this.#view.options.isPage)) this.#note("mode");
    }

    /** An attribute wins over an option in the puzzle's link. @param {string} name */
    #get = (name) =>
      this.getAttribute(name) ??
      (LINK_OPTIONS.includes(name) ? optionsOf(this.getAttribute("puzzle") ?? "").get(name) : null);

    #restyle = () => {
      const theme = this.#get("theme");
      /** @type {Element | undefined} */
      let scope = this;
      while (scope && !scope.closest("[lang]")) scope = /** @type {ShadowRoot} */ (scope.getRootNode()).host;
      const language = languageOf(scope?.closest("[lang]")?.getAttribute("lang") || navigator.language);
      const dark = theme === "dark" || (theme !== "light" && darkness.matches);
      this.#view.configure({ language, dark, ...(!this.#view.options.isPage && readOptions(this.#get)) });
    };

    /** @param {string} name */
    #note(name) {
      this.#changed.add(name);
      if (name === "puzzle" && !this.#view.options.isPage) this.#isReady = false;
      queueMicrotask(() => this.#refresh());
    }

    /** @param {boolean} isSeen */
    #setSeen(isSeen) {
      this.#isSeen = isSeen;
      if (this.#view.session) this.#view.session.playback.isSeen = isSeen;
      this.#refresh();
    }

    /** Makes the changed attributes take effect. A player starts only once it is seen. */
    async #refresh() {
      if (this.#changed.size === 0 || !this.isConnected) return;
      this.#restyle();
      if (!this.#isSeen && !this.#view.session) return;
      const changed = this.#changed;
      this.#changed = new Set();
      const hasSource = this.hasAttribute("puzzle") || this.hasAttribute("rules");
      const reloads = hasSource && !this.#isReady;
      if (!reloads && !this.#view.session) return;
      this.#loading.abort();
      this.#loading = new AbortController();
      const { signal } = this.#loading;
      try {
        if (reloads) await this.#load(signal);
        await this.#apply((...names) => reloads || names.some((name) => changed.has(name)));
        signal.throwIfAborted();
        if (!reloads) return;
        this.#isReady = true;
        // Wishes may have come in while the solver ran.
        const { step, autoplay } = this.#asked;
        this.#asked = {};
        if (step !== undefined) this.step = step;
        if (autoplay !== undefined) this[autoplay ? "play" : "pause"]();
        this.#fire("ready");
      } catch (error) {
        if (!isCanceled(error)) this.#fail(error);
      }
    }

    /** @param {AbortSignal} signal */
    async #load(signal) {
      const code = this.getAttribute("puzzle");
      const text = /** @type {[string, string, null]} */ ([
        this.textContent ?? "",
        this.getAttribute("rules") ?? "",
        null,
      ]);
      const { puzzle, moves } =
        code === null
          ? { puzzle: (await run("parse", text, { signal }))[0], moves: null }
          : await run("decode", [code], { signal });
      const core = await load();
      signal.throwIfAborted();
      this.#carried = moves;
      this.#replace(new Session(new core.Board(puzzle)));
      this.#view.session.playback.isSeen = this.#isSeen;
    }

    /** @param {Session | undefined} session @param {import("#types").Message} [failure] */
    #replace(session, failure) {
      const old = this.#view.session;
      this.#view.show(session, failure);
      old?.board.free();
    }

    /** @param {(...names: string[]) => boolean} hasChanged */
    async #apply(hasChanged) {
      const { session, options } = this.#view;
      if (hasChanged("marks")) session.board.mark(this.#get("marks") ?? "");
      if (hasChanged("speed", "loop")) Object.assign(session.playback, readPace(this.#get));
      const wanted = readPresentation(this.#get, session.board, this.#carried);
      wanted.autoplay &&= !prefersStillness();
      const presentation = { ...wanted, ...this.#asked };
      if (
        hasChanged("mode", "moves", "plan", "editable") ||
        (hasChanged("step", "autoplay") && session.mode === "draw")
      ) {
        session.game = undefined;
        if (options.editable && isPlain(presentation)) session.draw();
        else await session.present(presentation);
        if (options.editable && !session.game) session.seekOffers().catch(session.report);
      } else if (session.mode === "replay") {
        if (hasChanged("step") || "step" in this.#asked) session.playback.seek(presentation.step ?? 0);
        if (hasChanged("autoplay") || "autoplay" in this.#asked)
          session.playback[presentation.autoplay ? "play" : "pause"]();
      }
      if (this.#isReady || options.isPage) this.#asked = {};
      session.emit();
      await this.#link();
    }

    /** Keeps the link to the playground on the puzzle as it is now. */
    async #link() {
      const { session } = this.#view;
      const address = this.getAttribute("playground");
      const url = address === null ? undefined : Object.assign(document.createElement("a"), { href: address });
      // Anything else, such as `javascript:`, is not the address of a page.
      const isPage = url && /^(https?|file):$/.test(url.protocol);
      const code = isPage && (await run("encode", [session.packed, null]));
      if (code) url.hash = session.game ? `${code}&mode=${this.#get("mode")}` : code;
      this.#view.configure({ link: code ? url.href : undefined });
    }

    /** @param {unknown} error */
    #fail(error) {
      const message = asMessage(error);
      this.#isReady = false;
      this.#replace(undefined, message);
      this.#fire("error", { ...message, message: this.#view.say(message) });
    }

    /** @param {string} type @param {unknown} [detail] */
    #fire(type, detail) {
      this.dispatchEvent(new CustomEvent(type, { detail }));
    }
  }

  customElements.define("peelback-player", Player);
}
