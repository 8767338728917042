// Puts the player's parts together, and keeps them in step with a session.

import type { Message } from "#types";
import { h, set, show, write } from "../ui/dom.ts";
import { guardDoubleClicks } from "../ui/double-click.ts";
import { keepFocus } from "../ui/focus.ts";
import type { Language } from "../ui/messages.ts";
import { speaker, translate } from "../ui/messages.ts";
import { stage } from "./board.ts";
import { reader } from "./cell-table.ts";
import { sizing } from "./figure-size.ts";
import { gameBar } from "./game-bar.ts";
import { keys } from "./keys.ts";
import { listing } from "./listing.ts";
import { moves } from "./move-list.ts";
import type { Session } from "./session.ts";
import { tools } from "./tools.ts";
import { timeline } from "./transport.ts";
import { verdict } from "./verdict.ts";

export interface Options {
  language: Language;
  dark: boolean;
  /** Whether cells show the number of their color. */
  numbers: boolean;
  /** Where the puzzle opens in the playground. */
  link?: string;
  /** Whether the player is the page's main content, and not a figure in it. */
  isPage?: boolean;
  ownsWheel?: boolean;
  /** Whether it fills the screen. */
  presents?: boolean;
}

/** Passes on its session's `screen`, `edit`, `move`, `step` and `solved` events, and fires `configure` and `change`. */
export class View extends EventTarget {
  options: Options = { language: "en", dark: false, numbers: false };
  say = speaker("en");
  /** Missing until a puzzle has loaded. The parts are only updated while there is one. */
  session: Session = undefined as never;
  /** Why no puzzle could be loaded. */
  #failure: Message | undefined;
  #listening = new AbortController();

  stage = stage(this);
  tools = tools(this);
  gameBar = gameBar(this);
  #timeline = timeline(this);
  #verdict = verdict(this);
  #listing = listing(this);
  #moves = moves(this);
  sizing = sizing(this);
  #reader = reader(this);
  #title = h("p.title");
  #narration = h("p.narration");
  #problem = h("p.problem.error", { role: "alert", hidden: true });
  #link = h("a.open", { target: "_blank", rel: "noopener", "data-text": "ui.open", hidden: true });
  onKey = keys(this, this.stage);
  element = h(
    "div.player.theme",
    { tabindex: -1, onkeydown: this.onKey, "data-mode": "loading" },
    this.#title,
    this.tools.element,
    h("div.bench", {}, this.stage.element, this.#listing.element),
    h("div.foot", {}, this.stage.target, this.#narration, this.#timeline.element, this.gameBar.element),
    h(
      "div.side",
      {},
      this.#verdict.head,
      this.#verdict.details,
      h("slot", { name: "side" }),
      this.#moves.element,
      this.#link,
    ),
    this.#problem,
    this.#reader.element,
  );

  constructor() {
    super();
    guardDoubleClicks(this.element);
    keepFocus(this.element, () => this.stage.canvas);
  }

  /** How the session asks to be presented. The page's own player always has its tools and the program. */
  get display() {
    const { display } = this.session.state;
    return this.options.isPage
      ? { ...display, editable: true, hidesControls: false, fit: false, code: display.code ?? "python" }
      : display;
  }

  get numbers() {
    return this.options.numbers || this.display.numbers;
  }

  /** Fills the screen, or stops doing so. */
  present() {
    const { host } = this.element.getRootNode() as ShadowRoot;
    // A browser that refuses leaves everything as it was.
    (this.options.presents ? document.exitFullscreen() : host.requestFullscreen()).catch(() => {});
  }

  get canEdit() {
    return this.display.editable && !this.session.state.isInGame && !this.options.presents;
  }

  configure(options: Partial<Options>) {
    Object.assign(this.options, options);
    const { language, dark, isPage, presents } = this.options;
    if (this.element.lang !== language) {
      this.say = speaker(language);
      translate(this.element, this.say);
    }
    set(this.element, {
      lang: language,
      "data-theme": dark ? "dark" : "light",
      "data-page": isPage && !presents,
      "data-presents": presents,
    });
    this.dispatchEvent(new Event("configure"));
    this.#update();
  }

  /** Shows a session, or why there is none. */
  show(session: Session | undefined, failure?: Message) {
    this.#listening.abort();
    if (session !== this.session) this.session?.suspend();
    this.#listening = new AbortController();
    this.session = session as Session;
    this.#failure = failure;
    const on = (type: string, listener: (event: CustomEvent) => void) =>
      session?.addEventListener(type, listener as EventListener, { signal: this.#listening.signal });
    on("change", () => this.#update());
    on("paint", this.stage.paint);
    on("paint", this.#listing.follow);
    on("cursor", this.#reader.speak);
    for (const type of ["screen", "edit", "move", "step", "solved"])
      on(type, ({ detail }) => this.dispatchEvent(new CustomEvent(type, { detail })));
    this.#update();
  }

  #update() {
    const { session, options, say } = this;
    const problem = session ? session.problem : this.#failure;
    show(this.#problem, problem && say(problem));
    set(this.element, {
      "data-mode": session?.mode ?? "loading",
      "data-won": session?.state.game?.isOver,
      "data-textbook": !!session?.state.replay?.textbook,
      "data-bare": session && this.display.hidesControls,
    });
    if (!session) return;
    for (const part of [
      this.stage,
      this.tools,
      this.#timeline,
      this.gameBar,
      this.#verdict,
      this.#listing,
      this.#moves,
      this.#reader,
    ])
      part.update();
    this.sizing.update();
    show(this.#title, !options.isPage && session.handle.title());
    const [{ narration, display, replay }, { isPlaying }] = [session.state, session.playback];
    // A running replay would talk faster than anyone can listen, and a story faster than anyone can read.
    const isTelling = isPlaying && display.story && session.info.can.peel && !replay?.textbook;
    const hasStuck = !!session.state.why;
    const said = narration && isTelling && !hasStuck ? (replay?.isPeel ? "story.peel" : "story.paint") : narration;
    write(
      set(this.#narration, { "aria-live": isPlaying && session.steppableReplay ? "off" : "polite" }),
      said ? say(said) : (display.caption ?? ""),
    );
    set(this.#link, { href: options.link, hidden: !options.link });
    this.dispatchEvent(new Event("change"));
  }
}
