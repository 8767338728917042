// <peelback-player>. `docs/embedding.md` describes its attributes, properties and events.

import type { Solution } from "#api";
import type { DecodedLink, Message } from "#types";
import { coalesce } from "../core/coalesce.js";
import { isCanceled, run, runOn } from "../core/jobs.ts";
import { asMessage } from "../core/wasm.ts";
import { unpackMoves, unpackSolution } from "../core/wire.ts";
import { h } from "../ui/dom.ts";
import { languageOf } from "../ui/messages.ts";
import { prefersReducedMotion } from "./playback.ts";
import { Session } from "./session.ts";
import styles from "./styles/index.css";
import { isDarkAround, languageAround, watchSurroundings } from "./surroundings.ts";
import { View } from "./view.ts";

/** The attributes that the core reads as options. A change to one of the first kind opens the puzzle anew. */
const ACTIVITY = ["mode", "moves", "plan", "editable", "story"];
const OPTIONS = [
  ...ACTIVITY,
  "step",
  "marks",
  "caption",
  "par",
  "exercise",
  "hints",
  "autoplay",
  "loop",
  "speed",
  "controls",
  "view",
  "angle",
  "fit",
  "numbers",
  "code",
];
/** Milliseconds by which players that are in view get a head start. The others must be ready to be printed. */
const HEAD_START = 200;

/** A tag's text. Markdown takes the stars of a drawing for emphasis, so this puts them back. */
function textOf(node: Node): string {
  const stars = { EM: "*", STRONG: "**" }[node.nodeName] ?? "";
  return node instanceof Text ? node.data : stars + Array.from(node.childNodes, textOf).join("") + stars;
}

/** The view of each player whose puzzle comes from its own tag. */
const views: WeakMap<Element, View> = new WeakMap();

/** Hands a player's view to the playground, which gives it sessions of its own. */
export function takeView(player: Element) {
  const view = views.get(player) as View;
  views.delete(player);
  return view;
}

/** Defines the element, unless it is defined already or there is no DOM. */
export function define() {
  if (typeof customElements === "undefined" || customElements.get("peelback-player")) return;
  // Unlike a <style>, this needs no permission from a content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);

  class Player extends HTMLElement {
    static observedAttributes = ["puzzle", "rules", "playground", "theme", "lang", ...OPTIONS];

    #view = new View();
    #isSeen = false;
    #isDue = false;
    #connection = new AbortController();
    #probe = h("span", { hidden: true });
    /** Attributes that have changed and wait to take effect together. */
    #changed: Set<string> = new Set(["puzzle"]);
    #loading = new AbortController();
    /** The puzzle as the tag gives it, or as it has been edited since. */
    #source: DecodedLink | undefined;
    #isLoaded = false;
    /** What a script asked for before the player was ready. */
    #asked: { step?: number | string; plays?: boolean } = {};
    #solution: [unknown, unknown, Solution | null] | undefined;
    #visibility = new IntersectionObserver((entries) => this.#setSeen(entries[entries.length - 1].isIntersecting));
    #text = new MutationObserver(() => this.hasAttribute("rules") && this.#note("puzzle"));

    constructor() {
      super();
      const [root, view] = [this.attachShadow({ mode: "open" }), this.#view];
      root.adoptedStyleSheets = [sheet, view.sizing.sheet];
      root.append(view.element, this.#probe);
      views.set(this, view);
      view.addEventListener("step", () => this.#session && this.#announceStep(this.#session));
      this.addEventListener("fullscreenchange", () => {
        view.configure({ presents: this.matches(":fullscreen") });
        if (view.options.presents) view.stage.canvas.focus();
      });
      view.addEventListener("screen", () => this.#link().catch(view.session.report));
      view.addEventListener("edit", (event) => {
        if (this.#source) this.#source.link = (event as CustomEvent).detail.picture;
      });
      view.addEventListener("solved", () => {
        const { handle, state } = view.session;
        const moves = unpackMoves(handle.moves(), view.session.info.can.numberStamps);
        this.#fire("solved", { possible: state.game?.isWon, moves: state.game?.isPeel ? moves.reverse() : moves });
      });
      // A script may have set this before the element was defined, which would hide the accessor.
      const early = Object.getOwnPropertyDescriptor(this, "step");
      if (early && Reflect.deleteProperty(this, "step")) this.step = early.value;
    }

    connectedCallback() {
      this.#connection = new AbortController();
      this.#visibility.observe(this);
      this.#text.observe(this, { childList: true, characterData: true, subtree: true });
      watchSurroundings(this, this.#restyle, this.#connection.signal);
      this.#restyle();
      setTimeout(() => {
        this.#isDue = true;
        this.#refresh();
      }, HEAD_START);
    }

    disconnectedCallback() {
      for (const observer of [this.#visibility, this.#text]) observer.disconnect();
      this.#connection.abort();
      this.#setSeen(false);
    }

    attributeChangedCallback(name: string) {
      this.#note(name === "rules" ? "puzzle" : name);
    }

    get #hasPuzzle() {
      return this.hasAttribute("puzzle") || this.hasAttribute("rules");
    }

    /** The session, once the player is ready. */
    get #session(): Session | undefined {
      return this.#isLoaded || !this.#hasPuzzle ? this.#view.session : undefined;
    }

    get step(): number {
      return (
        this.#session?.steppableReplay?.step ?? (Number(this.#asked.step) || this.#session?.state.game?.moves || 0)
      );
    }

    /** @param step Frameworks set `step="last"` here, and not as an attribute. */
    set step(step: number | string) {
      this.#asked.step = step;
      this.#grant();
    }

    get steps() {
      return this.#session?.steppableReplay?.steps ?? 0;
    }

    get solution() {
      const session = this.#session;
      if (!session?.state.isAnswered) return null;
      const [info, id] = [session.info, session.state.replay?.id];
      if (this.#solution?.[0] !== info || this.#solution[1] !== id) {
        const answer = session.handle.answer();
        this.#solution = [info, id, answer ? unpackSolution(answer) : null];
      }
      return this.#solution[2];
    }

    play() {
      this.#asked.plays = true;
      this.#grant();
    }

    pause() {
      this.#asked.plays = false;
      this.#grant();
    }

    /** Does what a script has asked for, if the time has come. A picture that is being drawn gets solved for it. */
    #grant() {
      const [session, { step, plays }] = [this.#session, this.#asked];
      if (!session || this.#changed.size > 0 || (step === undefined && plays === undefined)) return;
      const { replay, isWaiting, isInGame } = session.state;
      if (!replay && !isWaiting && !isInGame && (plays || step !== undefined)) session.act((handle) => handle.solve());
      if (session.state.isWaiting) return void session.ready().then(() => this.#grant(), session.report);
      this.#asked = {};
      if (!session.steppableReplay) return;
      if (step !== undefined) session.playback.seek(step);
      if (plays !== undefined) session.playback[plays ? "play" : "pause"]();
    }

    /** An attribute wins over an option in the puzzle's link. */
    #get = (name: string) => this.getAttribute(name) ?? this.#source?.options[name];

    #restyle = () => {
      const theme = this.#get("theme");
      const language = languageOf(this.#get("lang") || languageAround(this));
      const dark = theme === "dark" || (theme !== "light" && isDarkAround(this, this.#probe));
      const { options, stage } = this.#view;
      // Whatever has changed around it may also have scaled it.
      if (this.#view.element.lang && language === options.language && dark === options.dark) stage.rescale();
      else this.#view.configure({ language, dark });
    };

    #note(name: string) {
      this.#changed.add(name);
      if (name === "puzzle") this.#isLoaded = false;
      queueMicrotask(() => this.#refresh());
    }

    #setSeen(isSeen: boolean) {
      this.#isSeen = isSeen;
      if (this.#view.session) this.#view.session.playback.isSeen = isSeen;
      this.#refresh();
    }

    /** Makes the changed attributes take effect. */
    async #refresh() {
      if (this.#changed.size === 0 || !this.isConnected) return;
      this.#restyle();
      if (!this.#isSeen && !this.#isDue && !this.#view.session) return;
      const changed = [...this.#changed];
      this.#changed.clear();
      if (!this.#hasPuzzle) return views.has(this) && !this.#view.session ? this.#askForPuzzle() : this.#grant();
      this.#loading.abort();
      this.#loading = new AbortController();
      const { signal } = this.#loading;
      const reloads = !this.#isLoaded;
      try {
        const session = reloads ? await this.#load(signal) : this.#view.session;
        await this.#apply(session, reloads ? OPTIONS : changed);
        signal.throwIfAborted();
        this.#isLoaded = true;
        this.#grant();
        if (reloads) this.#fire("ready");
      } catch (error) {
        // A reader who cancels the solve of an editable player is left with its picture.
        if (!isCanceled(error)) this.#fail(error);
        else if (!signal.aborted) this.#isLoaded = true;
      }
    }

    /** An empty tag may yet get its puzzle from a script, so only one with text in it fires an error. */
    #askForPuzzle() {
      const message = { kind: "ui.no-puzzle" };
      if (textOf(this).trim()) this.#fail(message);
      else this.#replace(undefined, message);
    }

    async #load(signal: AbortSignal) {
      const [code, rules] = [this.getAttribute("puzzle"), this.getAttribute("rules") ?? ""];
      const source =
        code === null
          ? { link: (await run("parse", [textOf(this), rules, null], { signal }))[0], options: {} }
          : await run("decode", [code], { signal });
      const session = await Session.open(source.link);
      if (signal.aborted) session.close();
      signal.throwIfAborted();
      this.#replace(session);
      this.#source = source;
      this.#restyle();
      session.playback.isSeen = this.#isSeen;
      return session;
    }

    #replace(session: Session | undefined, failure?: Message) {
      const old = this.#view.session;
      this.#view.show(session, failure);
      old?.close();
    }

    async #apply(session: Session, changed: string[]) {
      const has = (...names: string[]) => names.some((name) => changed.includes(name));
      const reopens = has(...ACTIVITY) || (has("step", "autoplay", "view") && session.mode === "draw");
      if (reopens) {
        const given = OPTIONS.flatMap((name) => (this.#get(name) === undefined ? [] : [[name, `${this.#get(name)}`]]));
        session.apply((handle) => this.#source && handle.show(this.#source.link, `${new URLSearchParams(given)}`));
        const { display, isWaiting } = session.state;
        if (session.mode === "draw" && !isWaiting && !display.editable) session.apply((handle) => handle.solve());
      } else {
        if (has("step")) session.playback.stop();
        session.apply((handle) => {
          for (const name of changed.filter((name) => OPTIONS.includes(name))) handle.set(name, this.#get(name));
        });
      }
      await session.ready();
      if (reopens || has("autoplay"))
        this.#asked.plays ??= session.mode === "replay" && session.state.display.autoplay && !prefersReducedMotion();
    }

    #announceStep(session: Session) {
      const { step = 0, isPeel, textbook } = session.state.replay ?? {};
      const queue = textbook?.queue?.corners.slice(textbook.queue.emptied);
      this.#fire("step", {
        step,
        mode: isPeel ? "peel" : "paint",
        move: session.moveAtStep(step) ?? null,
        ...(queue && { queue }),
      });
    }

    /** Keeps the link to the playground on what is shown. */
    #link = coalesce(async () => {
      const [{ session }, address] = [this.#view, this.getAttribute("playground")];
      const url = address === null ? undefined : Object.assign(document.createElement("a"), { href: address });
      // Anything else, such as `javascript:`, is not the address of a page.
      const isPage = session && url && /^(https?|file):$/.test(url.protocol);
      if (isPage) url.hash = await runOn("encode", session.handle.link());
      const link = isPage ? url.href : undefined;
      if (link !== this.#view.options.link) this.#view.configure({ link });
    });

    #fail(error: unknown) {
      const message = asMessage(error);
      this.#isLoaded = false;
      this.#replace(undefined, message);
      this.#fire("error", { ...message, message: this.#view.say(message) });
    }

    #fire(type: string, detail?: unknown) {
      this.dispatchEvent(new CustomEvent(type, { detail }));
    }
  }

  customElements.define("peelback-player", Player);
}
