import { customElement, query } from "lit/decorators.js";
import type { Solution } from "#api";
import { coalesce } from "../core/coalesce.js";
import { runOn } from "../core/jobs.ts";
import { unpackMoves, unpackSolution } from "../core/wire.ts";
import { areEqual } from "../ui/equal.ts";
import { languageOf, speaker } from "../ui/messages.ts";
import { figureSize } from "./figure-size.ts";
import { queueLoad } from "./load-queue.ts";
import { OPTIONS } from "./options.ts";
import { type Content, Player } from "./player.ts";
import type { Session } from "./session.ts";
import { SessionListener } from "./session-listener.ts";
import { isDarkAround, languageAround, watchSurroundings } from "./surroundings.ts";
import { TagLoader } from "./tag-loader.ts";

/** The public element. docs/embedding.md describes its attributes, properties and events. */
@customElement("peelback-player")
export class PlayerElement extends Player {
  static override get observedAttributes() {
    return [...Player.observedAttributes, "puzzle", "rules", "playground", "lang", "width", "height", ...OPTIONS];
  }

  @query(".probe") private probe!: HTMLElement;
  @query(".sensor") private sensor!: HTMLElement;
  #isInView = false;
  #hasHadTurn = false;
  #isPrinting = false;
  #connection = new AbortController();
  /** What a script asked for before the player was ready. */
  #requested: { step?: number | string; plays?: boolean } = {};
  /** The solution as objects, and what it was made from. */
  #solution: { inputs: unknown[]; value: Solution | null } | undefined;
  #visibility = new IntersectionObserver((entries) => this.#setInView(entries[entries.length - 1].isIntersecting));
  #text = new MutationObserver(() => this.hasAttribute("rules") && this.#noteChange("puzzle"));

  #tag = new TagLoader(this, {
    onOpen: (session) => {
      // Until the others are ready, the tag's placeholder stays. Only these may have progress to show.
      if (session.isLarge || this.#tag.option("editable") !== undefined) this.#show({ session });
    },
    onSettle: ({ session, isNewPuzzle, keepsSize, autoplays }) => {
      const newSize = () =>
        session.state.display.fit ? figureSize(session, this.hasAttribute("playground")) : undefined;
      this.#show({ session, size: keepsSize ? this.content.size : newSize() });
      this.#requested.plays ??= autoplays;
      this.#grantRequests();
      if (isNewPuzzle) this.#fire("ready");
    },
    onFail: (failure, isError) => {
      const isFilledByPage = !this.#tag.hasPuzzle && this.content.session;
      if (isFilledByPage) return this.#grantRequests();
      this.content = { failure };
      if (isError) this.#fire("error", { ...failure, message: speaker(this.language)(failure) });
    },
  });

  constructor() {
    super();
    new SessionListener(
      this,
      () => this.content.session,
      (session, signal) => {
        const updateLink = () => this.#updatePlaygroundLink().catch(session.report);
        session.playback.isInView = this.#isInView;
        session.on("step", () => this.#readySession && this.#fireStep(session), signal);
        session.on("solved", () => this.#fireSolved(session), signal);
        session.on("screen", updateLink, signal);
        updateLink();
      },
    );
    // A script may have set this before the element was defined, which would hide the accessor.
    const early = Object.getOwnPropertyDescriptor(this, "step");
    if (early && Reflect.deleteProperty(this, "step")) this.step = early.value;
  }

  override connectedCallback() {
    super.connectedCallback();
    this.performUpdate();
    this.#connection = new AbortController();
    this.#visibility.observe(this);
    this.#text.observe(this, { childList: true, characterData: true, subtree: true });
    const { signal } = this.#connection;
    watchSurroundings(this, this.sensor, this.#restyle, signal);
    this.#restyle();
    // A page that calls `print()` itself leaves no time for updates that are merely scheduled.
    for (const type of ["beforeprint", "afterprint"]) addEventListener(type, this.#restyleNow, { signal });
    queueLoad(this, () => {
      this.#hasHadTurn = true;
      return this.#followTag();
    });
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    for (const observer of [this.#visibility, this.#text]) observer.disconnect();
    this.#connection.abort();
    this.#setInView(false);
  }

  override attributeChangedCallback(name: string) {
    const length = (attribute: string) => Math.abs(Number(this.getAttribute(attribute))) || undefined;
    if (name === "width" || name === "height") this.givenSize = { width: length("width"), height: length("height") };
    else this.#noteChange(name);
  }

  get #readySession() {
    return this.#tag.isLoaded || !this.#tag.hasPuzzle ? this.content.session : undefined;
  }

  get step(): number {
    const session = this.#readySession;
    return session?.steppableReplay?.step ?? (Number(this.#requested.step) || session?.state.game?.moves || 0);
  }

  /** Frameworks set `step="last"` here, and not as an attribute. */
  set step(step: number | string) {
    this.#requested.step = step;
    this.#grantRequests();
  }

  get steps() {
    return this.#readySession?.steppableReplay?.steps ?? 0;
  }

  get solution() {
    const session = this.#readySession;
    if (!session?.state.isAnswered) return null;
    const { replay, bounds } = session.state;
    const inputs = [session.info, replay?.id, bounds?.lower, bounds?.upper];
    if (!this.#solution || !areEqual(this.#solution.inputs, inputs)) {
      const answer = session.handle.answer();
      this.#solution = { inputs, value: answer ? unpackSolution(answer) : null };
    }
    return this.#solution.value;
  }

  play() {
    this.#requested.plays = true;
    this.#grantRequests();
  }

  pause() {
    this.#requested.plays = false;
    this.#grantRequests();
  }

  /** Does what a script has asked for, once the player is ready. A picture that is being drawn is solved first. */
  #grantRequests() {
    const session = this.#readySession;
    const { step, plays } = this.#requested;
    if (!session || this.#tag.hasChanges || (step === undefined && plays === undefined)) return;
    const { replay, isWaiting, isInGame } = session.state;
    if (!replay && !isWaiting && !isInGame && (plays || step !== undefined)) session.act((handle) => handle.solve());
    if (session.state.isWaiting) return void session.ready().then(() => this.#grantRequests(), session.report);
    this.#requested = {};
    if (!session.steppableReplay) return;
    if (step !== undefined) session.playback.seek(step);
    if (plays !== undefined) session.playback[plays ? "play" : "pause"]();
  }

  #show(content: Content) {
    this.content = content;
    this.#restyle();
    // This attaches the session's listeners, which a handler of `ready` may need at once.
    this.performUpdate();
  }

  /** Paper is light, whatever the page is. */
  #restyleNow = ({ type }: Event) => {
    this.#isPrinting = type === "beforeprint";
    this.#restyle();
    this.performUpdate();
    this.board?.drawNow();
  };

  #restyle = () => {
    const theme = this.#tag.option("theme");
    this.language = languageOf(this.#tag.option("lang") || languageAround(this));
    this.isDark = theme === "dark" || (theme !== "light" && !this.#isPrinting && isDarkAround(this, this.probe));
    // Whatever has changed around the player may also have scaled it.
    this.content.session?.emit("paint");
  };

  #noteChange(attribute: string) {
    this.#tag.noteChange(attribute);
    queueMicrotask(() => this.#followTag());
  }

  #setInView(isInView: boolean) {
    this.#isInView = isInView;
    if (this.content.session) this.content.session.playback.isInView = isInView;
  }

  async #followTag() {
    if (!this.#tag.hasChanges || !this.isConnected) return;
    this.#restyle();
    if (this.#hasHadTurn) await this.#tag.applyChanges();
  }

  #updatePlaygroundLink = coalesce(async () => {
    const { session } = this.content;
    const address = this.getAttribute("playground");
    const url = address === null ? undefined : Object.assign(document.createElement("a"), { href: address });
    // Anything else, such as `javascript:`, is not the address of a page.
    const isPage = session?.isUsable && url && /^(https?|file):$/.test(url.protocol);
    if (isPage) url.hash = await runOn("encode", session.handle.link());
    this.playgroundLink = isPage ? url.href : undefined;
  });

  #fireStep(session: Session) {
    const { step = 0, isPeel, textbook } = session.state.replay ?? {};
    const queue = textbook?.queue?.corners.slice(textbook.queue.emptied);
    const move = session.moveAtStep(step) ?? null;
    this.#fire("step", { step, mode: isPeel ? "peel" : "paint", move, ...(queue && { queue }) });
  }

  #fireSolved({ handle, info, state: { game } }: Session) {
    const moves = unpackMoves(handle.moves(), info.can.numberStamps);
    this.#fire("solved", { possible: game?.isWon, moves: game?.isPeel ? moves.reverse() : moves });
  }

  #fire(type: string, detail?: unknown) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
