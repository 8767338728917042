import "../draw/board-form.ts";
import "../draw/heading.ts";
import "../draw/spelling.ts";
import "../player/element.ts";
import { customElement, property, query, state } from "lit/decorators.js";
import { shorterPlan } from "../draw/shorter-plan.ts";
import { OPTIONS, SHARE } from "../page/icons.ts";
import { unsavedWarning } from "../page/notices.ts";
import { PageElement } from "../page/page-element.ts";
import { changeSettings, say, settings } from "../page/settings.ts";
import { drawBackButton } from "../play/after-game.ts";
import type { PlayerElement } from "../player/element.ts";
import { BACK } from "../player/icons.ts";
import { icon } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import type { OpenPuzzle } from "../workspace/open-puzzle.ts";
import { allPuzzlesLink, setPosition } from "../workspace/set-navigation.ts";
import { showShare } from "./dialogs.ts";

/** What a game puts around the player. */
function aroundGame(puzzle: OpenPuzzle) {
  const { place, setEntry } = puzzle;
  const { game } = puzzle.session.state;
  const title = puzzle.title || say(`page.rules.${puzzle.rules}`);
  const offersLesson = !settings.hasLearned && game?.isPeel && !game.isRiddle;
  return html`
    <div slot="title" class="board-title game-title">
      <div class="title-row">
        ${place ? setPosition(place, { icon: BACK, class: "plain" }) : allPuzzlesLink()}
        <h2>${puzzle.isSecret ? say("list", { first: title, rest: say("game.question") }) : title}</h2>
      </div>
      <p class="set-prompt">${setEntry?.prompt}</p>
      ${unsavedWarning()}
    </div>
    ${offersLesson && html`<a slot="tip" class="tip" href="#learn">${say("lesson.offer-game")}</a>`}
    ${
      game?.isOver &&
      html`
        <div slot="side" class="stack after-game">
          <after-game .puzzle=${puzzle} .onCannotSend=${() => showShare("share.result")}></after-game>
        </div>
      `
    }
  `;
}

/** A puzzle on the board, in Draw or as a game. The player has the board and its controls, and this fills its slots. */
@customElement("board-screen")
export class BoardScreen extends PageElement {
  @property({ attribute: false }) puzzle!: OpenPuzzle;
  @state() private showsOptions = false;
  @query("peelback-player") player!: PlayerElement;
  #shown = { mode: "", hasCode: false };

  #aroundDrawing() {
    const { puzzle, showsOptions } = this;
    const { session } = puzzle;
    const isDrawing = session.mode === "draw";
    const showsForm = isDrawing && showsOptions;
    const optionsButton = html`
      <button slot="actions" type="button" aria-expanded=${showsOptions} @click=${() => (this.showsOptions = !showsOptions)}>
        ${icon(OPTIONS)}${say("draw.options")}
      </button>
    `;
    return html`
      <div slot="title" class="board-title"><draw-heading .puzzle=${puzzle}></draw-heading>${unsavedWarning()}</div>
      <a slot="tip" class="tip" href="#learn">${say("lesson.offer")}</a>
      ${isDrawing && session.info.can.spell && html`<div slot="fields"><spelling-boxes .session=${session}></spelling-boxes></div>`}
      <button slot="actions" type="button" @click=${() => showShare()}>${icon(SHARE)}${say("page.share")}</button>
      ${shorterPlan(puzzle)}
      ${isDrawing && optionsButton}
      <div slot="side" ?hidden=${!showsForm}><board-form .session=${session} .isShown=${showsForm}></board-form></div>
      ${session.steppableReplay?.result && html`<div slot="side" class="stack">${drawBackButton(puzzle)}</div>`}
    `;
  }

  override shouldUpdate() {
    return this.puzzle.session.isUsable;
  }

  override render() {
    const { session } = this.puzzle;
    const page = {
      hasNumbers: settings.numbers === true,
      setNumbers: (numbers: boolean) => changeSettings({ numbers }),
    };
    return html`
      <peelback-player class="main-player" .content=${{ session, page }}>
        ${session.state.isInGame ? aroundGame(this.puzzle) : this.#aroundDrawing()}
      </peelback-player>
    `;
  }

  override updated() {
    const { mode, state } = this.puzzle.session;
    const before = this.#shown;
    this.#shown = { mode, hasCode: !!state.replay?.textbook };
    // On a phone, the button that has started a replay or a game may lie far below the board.
    if (mode !== before.mode || this.#shown.hasCode !== before.hasCode) scrollTo(0, 0);
    // A game that is started from the menu would leave the focus in the header.
    if (mode === "play" && before.mode && before.mode !== mode) this.player.focusBoard();
  }
}
