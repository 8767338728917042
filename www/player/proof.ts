// Why a puzzle is impossible, in words, and what would work instead.

import { ifDefined } from "lit/directives/if-defined.js";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { captionsOf, roomFor } from "./narration.ts";
import type { RepairSearch } from "./repair-search.ts";
import type { Shown, View } from "./view.ts";

function repairOffers({ session, say }: View, search: RepairSearch) {
  const { refusal, repair, stamp, preview } = search;
  const pointAt = (isPointedAt: boolean) => () => search.setPreview({ isPointedAt });
  const useStamp = (side: number) => () => session.act((handle) => handle.useBlock(side));
  return html`
    ${search.isCanceled && button(say("ui.seek-again"), () => session.searchForRepair())}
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

/**
 * Whether a fitted figure keeps room for a proof that may come at a later step. An exercise does so whatever its answer
 * is, since its size would give the answer away.
 */
export function keepsRoomForProof(shown: Shown) {
  const { session, display } = shown;
  const { replay, game } = session.state;
  const mayProve = !!replay && !game && (display.exercise || replay.best === undefined);
  return mayProve && display.fit && !display.hidesControls && !display.editable && !captionsOf(shown)[""];
}

export function proof(view: View) {
  const { session, say, canEdit } = view;
  const { replay, why, caption } = session.state;
  const reason = !caption && why;
  const canCheck = reason && reason.kind !== "why.no-room" && replay?.isPeel;
  const search = canEdit && session.repairSearch?.isShown && session.repairSearch;
  const [longest, check] = session.info.can.drag
    ? ["why.printer", "ui.check-printer"]
    : ["why.witness", "ui.check-witness"];
  const details =
    !!(reason || search) &&
    html`
      <div class="details" tabindex=${ifDefined(canEdit ? undefined : 0)}>
        ${reason && html`<p>${say(reason)}</p>`}
        ${canCheck && html`<p class="muted">${say(check)}</p>`}
        ${search && repairOffers(view, search)}
      </div>
    `;
  if (!keepsRoomForProof(view)) return details;
  const room = [say(longest, { count: 1000 }), say(check)].map(roomFor);
  return html`<div class="proof-room"><div class="details">${room}</div>${details}</div>`;
}
