import { LitElement, unsafeCSS } from "lit";
import { property, query, state } from "lit/decorators.js";
import type { Message } from "#types";
import { guardDoubleClicks } from "../ui/double-click.ts";
import { keepFocus } from "../ui/focus.ts";
import { html } from "../ui/html.ts";
import { type Language, speaker } from "../ui/messages.ts";
import type { Board } from "./board.ts";
import { type FigureSize, sizeRules } from "./figure-size.ts";
import { handleKey } from "./keys.ts";
import { layout } from "./layout.ts";
import type { Session } from "./session.ts";
import { SessionListener } from "./session-listener.ts";
import styles from "./styles/index.css";
import type { View } from "./view.ts";

/** What a player shows. It comes from the player's own tag, or from the playground. */
export interface Content {
  session?: Session;
  /** Why there is no session. */
  failure?: Message;
  /** Given if the player is the playground's main content. The playground keeps this setting between visits. */
  page?: { hasNumbers: boolean; setNumbers(hasNumbers: boolean): void };
  isBoardOnly?: boolean;
  hidesVerdict?: boolean;
  /** The box of a figure that fits its board. */
  size?: FigureSize;
}

/** Shows a session. `element.ts` adds the attributes, properties and events that make this the public element. */
export abstract class Player extends LitElement {
  static override styles = unsafeCSS(styles);

  @property({ attribute: false }) content: Content = {};
  @state() protected language: Language = "en";
  @state() protected isDark = false;
  @state() protected playgroundLink: string | undefined;
  /** The lengths that the tag gives. They win over the content's. */
  @state() protected givenSize: Partial<FigureSize> = {};
  @state() private isPresenting = false;
  @query(".player") private frame!: HTMLElement;
  @query("peelback-board") protected board!: Board | null;
  #sizeSheet = new CSSStyleSheet();
  #sizeRules = "";

  constructor() {
    super();
    new SessionListener(
      this,
      () => this.content.session,
      (session, signal) => session.on("change", () => this.requestUpdate(), signal),
    );
    this.addEventListener("fullscreenchange", () => {
      this.isPresenting = this.matches(":fullscreen");
      if (!this.isPresenting) return;
      this.content.session?.playback.rewindIfOver();
      this.focusBoard();
    });
  }

  get #view(): View | undefined {
    const { session, page, isBoardOnly = false, hidesVerdict = false } = this.content;
    if (!session?.isUsable) return undefined;
    const own = session.state.display;
    const hasNumbers = own.numbers || !!page?.hasNumbers;
    return {
      session,
      display: page || isBoardOnly ? { ...own, hidesControls: false, fit: false, code: own.code ?? "python" } : own,
      language: this.language,
      say: speaker(this.language),
      isDark: this.isDark,
      hasNumbers,
      isPage: !!page,
      isBoardOnly,
      hidesVerdict,
      isPresenting: this.isPresenting,
      canEdit: session.isEditable && !this.isPresenting,
      toggleNumbers: () => {
        session.set("numbers", hasNumbers || page ? undefined : "");
        page?.setNumbers(!hasNumbers);
      },
      // A browser that refuses leaves everything as it was.
      togglePresenting: () =>
        (this.isPresenting ? document.exitFullscreen() : this.requestFullscreen()).catch(() => {}),
    };
  }

  /** The playground also passes on the keys that are pressed outside the player. */
  handleKey = (event: KeyboardEvent) => {
    const view = this.#view;
    if (view) handleKey(view, event);
  };

  async focusBoard() {
    // A board that is about to appear is there by the next task.
    if (!this.renderRoot.querySelector(".board")) await new Promise((resolve) => setTimeout(resolve));
    this.renderRoot.querySelector<HTMLElement>(".board")?.focus({ preventScroll: true });
  }

  override shouldUpdate() {
    // A session that has crashed comes back in a moment, and one that is closed is about to be replaced.
    return !this.hasUpdated || this.content.session?.isUsable !== false;
  }

  override render() {
    const view = this.#view;
    const { session, failure } = this.content;
    const problem = session ? session.problem : failure;
    const { hidesControls, fit } = view?.display ?? {};
    return html`
      <div
        class="player theme"
        tabindex="-1"
        lang=${this.language}
        data-theme=${this.isDark ? "dark" : "light"}
        data-mode=${session?.mode ?? "loading"}
        ?data-page=${this.content.page && !this.isPresenting}
        ?data-presents=${this.isPresenting}
        ?data-won=${session?.state.game?.isOver}
        ?data-textbook=${session?.state.replay?.textbook}
        ?data-board-only=${this.content.isBoardOnly}
        ?data-bare=${hidesControls}
        ?data-fit=${fit && !this.isPresenting}
        @keydown=${this.handleKey}
      >
        ${view && layout(view, this.playgroundLink)}
        ${!session && !failure && html`<slot class="placeholder"></slot>`}
        ${problem && html`<p class="problem error" role="alert">${speaker(this.language)(problem)}</p>`}
      </div>
      <span class="sensor"><span class="probe" hidden></span></span>
    `;
  }

  override firstUpdated() {
    (this.renderRoot as ShadowRoot).adoptedStyleSheets.push(this.#sizeSheet);
    guardDoubleClicks(this.frame);
    keepFocus(this.frame, () => this.focusBoard());
  }

  override updated() {
    const [given, fitted] = [this.givenSize, this.content.size];
    const rules = sizeRules({ width: given.width ?? fitted?.width, height: given.height ?? fitted?.height });
    if (rules !== this.#sizeRules) this.#sizeSheet.replaceSync(rules);
    this.#sizeRules = rules;
  }
}
