// Why a puzzle is impossible, in words, and what would work instead.

import { ifDefined } from "lit/directives/if-defined.js";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import type { RepairSearch } from "./repair-search.ts";
import type { View } from "./view.ts";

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

export function proof(view: View) {
  const { session, say, canEdit } = view;
  const { replay, why, caption } = session.state;
  const reason = !caption && why;
  const canCheck = reason && reason.kind !== "why.no-room" && replay?.isPeel;
  const search = canEdit && session.repairSearch?.isShown && session.repairSearch;
  return (
    !!(reason || search) &&
    html`
      <div class="details" tabindex=${ifDefined(canEdit ? undefined : 0)}>
        ${reason && html`<p>${say(reason)}</p>`}
        ${canCheck && html`<p class="muted">${say(session.info.can.drag ? "ui.check-printer" : "ui.check-witness")}</p>`}
        ${search && repairOffers(view, search)}
      </div>
    `
  );
}
