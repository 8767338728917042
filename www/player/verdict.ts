// Solve, the verdict, the reason for it, and what would work instead.

import { ifDefined } from "lit/directives/if-defined.js";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { PENCIL } from "./icons.ts";
import type { RepairSearch } from "./repair-search.ts";
import type { Session } from "./session.ts";
import type { View } from "./view.ts";

/** The search for a repair, while its puzzle's proof is on the board. */
const searchOf = (session: Session) => session.steppableReplay && session.repairSearch;

const progressOf = (session: Session) => session.progress ?? searchOf(session)?.progress;

function solveOrCancel(session: Session) {
  if (session.progress !== undefined) session.cancel();
  else if (progressOf(session) !== undefined) searchOf(session)?.cancel();
  else session.watch();
}

function actions({ session, say, canEdit }: View) {
  const isBusy = progressOf(session) !== undefined;
  const canResume = session.state.isInGame && !!session.steppableReplay;
  const edit = () => session.act((handle) => handle.startEditing());
  return (
    (canEdit || canResume) &&
    html`
      <div class="actions">
        ${canEdit && button(say(isBusy ? "ui.cancel" : "ui.solve"), () => solveOrCancel(session), { class: "primary" })}
        ${canEdit && !!session.state.replay && button(say("ui.edit"), edit, { icon: PENCIL })}
        ${canResume && button(say("game.back"), () => session.act((handle) => handle.resume()))}
      </div>
    `
  );
}

function status({ session, say }: View) {
  const { status } = session.state;
  const [word, rest] = [status?.word, status?.rest].map((part) => (part ? say(part) : ""));
  const waiting = progressOf(session) !== undefined && !word && say("ui.solving");
  return html`
    <p class="status" role="status" data-tone=${status?.isGood ? "good" : "bad"}>
      <strong>${word}</strong>
      <span>${word && rest ? say("ui.after-verdict", { rest }) : rest || waiting}</span>
    </p>
  `;
}

/** A quiet line under the status: whether a drawing looks possible, or how the search for a repair stands. */
function aside({ session, say, canEdit }: View) {
  const { isPossible } = session.info;
  const isDrawing = session.mode === "draw" && canEdit && !session.typingError && session.progress === undefined;
  if (isDrawing && isPossible !== undefined) {
    const words = say(isPossible ? "ui.still-possible" : "ui.not-possible");
    return html`<p class="quiet muted" data-tone=${isPossible ? "good" : "bad"}>${words}</p>`;
  }
  const search = searchOf(session);
  const words = search?.isCanceled ? "ui.seeking-canceled" : search?.progress !== undefined && "ui.seeking";
  return words && html`<p class="quiet muted">${say(words)}</p>`;
}

export function verdict(view: View) {
  const percent = progressOf(view.session);
  const progress = html`<progress max="100" value=${ifDefined(percent || undefined)} aria-label=${view.say("ui.solving")}></progress>`;
  return html`
    <div class="head" ?hidden=${view.display.hidesControls}>
      ${actions(view)}
      <div class="outcome">${status(view)}${aside(view)}${percent !== undefined && progress}</div>
    </div>
  `;
}

function repairOffers({ session, say }: View, search: RepairSearch) {
  const { refusal, repair, stamp, preview } = search;
  const pointAt = (isPointedAt: boolean) => () => search.setPreview({ isPointedAt });
  const useStamp = (side: number) => () => session.act((handle) => handle.useBlock(side));
  return html`
    ${refusal && html`<p>${say(refusal)}</p>`}
    ${
      repair &&
      html`
        <button
          type="button"
          class="offer"
          @click=${() => session.act((handle) => handle.replace(repair.puzzle), "disposable")}
          @pointerenter=${pointAt(true)}
          @focus=${pointAt(true)}
          @pointerleave=${pointAt(false)}
          @blur=${pointAt(false)}
        >
          ${say("ui.repair", { count: repair.changes })}
        </button>
        <button
          type="button"
          class="switch"
          role="switch"
          aria-checked=${preview.isSwitchedOn}
          @click=${() => search.setPreview({ isSwitchedOn: !preview.isSwitchedOn })}
        >
          ${say("ui.preview")}
        </button>
      `
    }
    ${!!stamp && button(say("ui.use-stamp", { side: stamp }), useStamp(stamp), { class: "offer" })}
  `;
}

function textbookSwitch({ session, say }: View, count: number) {
  const { best, textbook } = session.state.replay ?? {};
  async function toggle({ target }: { target: Element }) {
    const board = target.closest(".player")?.querySelector(".board");
    await session.watch((handle) => handle.startReplay(!textbook));
    // On a phone this switch lies a screen below the board.
    board?.scrollIntoView({ block: "nearest" });
  }
  return html`
    <button type="button" class="switch" role="switch" aria-checked=${!!textbook} @click=${toggle}>
      ${say(best === undefined ? "ui.textbook-stuck" : "ui.textbook", { count, short: best })}
    </button>
  `;
}

/** The proof in words, and what the user can do next. */
export function verdictDetails(view: View) {
  const { session, say, canEdit, display } = view;
  const { replay, why } = session.state;
  const reason = !display.caption && why;
  const canCheck = reason && reason.kind !== "why.no-room" && replay?.isPeel;
  const search = canEdit && session.repairSearch?.isShown && session.repairSearch;
  const textbookSteps = replay && canEdit && session.info.textbookSteps;
  return (
    !!(reason || search || textbookSteps) &&
    html`
      <div class="details" tabindex=${ifDefined(canEdit ? undefined : 0)}>
        ${reason && html`<p>${say(reason)}</p>`}
        ${canCheck && html`<p class="muted">${say(session.info.can.drag ? "ui.check-printer" : "ui.check-witness")}</p>`}
        ${search && repairOffers(view, search)}
        ${!!textbookSteps && textbookSwitch(view, textbookSteps)}
      </div>
    `
  );
}
