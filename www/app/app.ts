import "../draw/board-form.ts";
import "../player/element.ts";
import "../workspace/puzzle-heading.ts";
import "../workspace/rules-picker.ts";
import { customElement, query } from "lit/decorators.js";
import { until } from "lit/directives/until.js";
import { openDialog } from "../open/open-dialog.ts";
import { busyNotice } from "../page/busy.ts";
import { Dialog } from "../page/dialog.ts";
import { BOOK, BUG, CHECK, GALLERY, MENU, OPEN, PUZZLE, SHARE } from "../page/icons.ts";
import { lazily } from "../page/lazy.ts";
import { notices, showError } from "../page/notices.ts";
import { PageElement } from "../page/page-element.ts";
import { isSaving } from "../page/saving.ts";
import { changeSettings, isDark, language, say, settings } from "../page/settings.ts";
import { shortcutsDialog } from "../page/shortcuts.ts";
import { galleryDialog } from "../play/gallery.ts";
import { afterGame, gameChoices, seriesLinks } from "../play/panel.ts";
import type { PlayerElement } from "../player/element.ts";
import { button, icon } from "../ui/buttons.ts";
import { keepFocus } from "../ui/focus.ts";
import { html } from "../ui/html.ts";
import type { OpenPuzzle } from "../workspace/open-puzzle.ts";
import { workspace } from "../workspace/workspace.ts";
import { menuDialog } from "./menu.ts";

async function share(tab?: "share.result") {
  const module = await lazily(import("../share/share-dialog.ts"));
  if (workspace.current) module?.shareDialog.share(workspace.current, tab);
}

const check = async () => (await lazily(import("../code/checker.ts")))?.checkDialog.check().catch(showError);

let codeScreen: Promise<unknown> | undefined;

const header = () => html`
  <header>
    <h1><img src="icon.svg" alt="" width="26" height="26">Peelback</h1>
    <div class="commands doors">
      <a class="button" href="#daily" aria-current=${!!workspace.current?.series}>${icon(PUZZLE)}${say("page.door-play")}</a>
      <a class="button" href=${language() === "en" ? "tutorial.html" : "tutorial.zh-CN.html"}>${icon(BOOK)}${say("page.door-learn")}</a>
      <button type="button" aria-current=${workspace.screen.name === "code"} @click=${() => workspace.goToCode().catch(showError)}>
        ${icon(BUG)}${say("page.debug")}
      </button>
    </div>
    <nav aria-label=${say("page.puzzles")}><rules-picker></rules-picker></nav>
    <p class="motto">${say("page.motto")}</p>
    <div class="commands sources">
      ${button(say("page.gallery"), () => galleryDialog.open(), { icon: GALLERY })}
      ${button(say("page.open"), () => openDialog.open(), { icon: OPEN })}
      ${button(say("page.check"), check, { icon: CHECK })}
    </div>
    <div class="commands often">
      <button type="button" ?disabled=${!workspace.current} @click=${() => share()}>${icon(SHARE)}${say("page.share")}</button>
      ${button(say("page.menu"), () => menuDialog.open(), { icon: MENU })}
    </div>
  </header>
`;

function sidePanel(puzzle: OpenPuzzle) {
  const { session } = puzzle;
  return html`
    ${afterGame(puzzle, () => share("share.result"))}
    ${seriesLinks(puzzle)}
    ${session.mode === "draw" && !session.state.isInGame && html`<div><board-form .session=${session}></board-form></div>`}
    ${gameChoices(puzzle)}
  `;
}

/** The whole playground. */
@customElement("playground-app")
export class App extends PageElement {
  @query("main > peelback-player") private player!: PlayerElement | null;

  override connectedCallback() {
    super.connectedCallback();
    addEventListener("keydown", this.#handleKey);
    keepFocus(document.body, () => {
      const first = document.querySelector<HTMLElement>("dialog button");
      if (first) first.focus({ preventScroll: true });
      else this.player?.focusBoard();
    });
  }

  #handleKey = (event: KeyboardEvent) => {
    const [target] = event.composedPath() as Element[];
    if (Dialog.current || !this.player || target.matches("input[type=text], input[type=number]")) return;
    if (event.key === "?") shortcutsDialog.open();
    else if (!event.composedPath().includes(this.player)) this.player.handleKey(event);
  };

  #board() {
    const { screen, current } = workspace;
    const page = {
      hasNumbers: settings.numbers === true,
      setNumbers: (numbers: boolean) => changeSettings({ numbers }),
    };
    const failure = screen.name === "failure" ? screen.message : undefined;
    return html`
      <div class="brief">
        ${!current?.session.state.isInGame && html`<p class="motto">${say("page.motto")}</p>`}
        ${current && html`<puzzle-heading .puzzle=${current}></puzzle-heading>`}
        ${!isSaving() && html`<p class="warning" role="alert">${say("page.unsaved")}</p>`}
      </div>
      <peelback-player ?data-peeling=${current?.session.state.game?.isPeel} .content=${{ session: current?.session, failure, page }}>
        <div class="panel" slot="side">${current && sidePanel(current)}</div>
      </peelback-player>
    `;
  }

  #code() {
    codeScreen ??= lazily(import("../code/code-screen.ts")).then((module) => module?.codeScreen);
    return until(codeScreen);
  }

  override render() {
    return html`
      ${header()}
      <main>${notices()}${workspace.screen.name === "code" ? this.#code() : this.#board()}</main>
      ${!Dialog.current && busyNotice()}
    `;
  }

  override updated() {
    const root = document.documentElement;
    const [theme, title] = [isDark() ? "dark" : "light", workspace.current?.title];
    if (root.lang !== language()) root.lang = language();
    if (root.dataset.theme !== theme) root.dataset.theme = theme;
    const tabTitle = title ? `${title} · Peelback` : "Peelback";
    if (document.title !== tabTitle) document.title = tabTitle;
  }
}
