import { STAR } from "../page/icons.ts";
import { say } from "../page/settings.ts";
import { TICK } from "../player/icons.ts";
import { icon } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import type { Award } from "../workspace/store.ts";

/** A tick for a puzzle that is finished, or a star if that was perfect. */
export const badge = (award: Award | undefined) =>
  award &&
  html`
    <span class="tick" role="img" aria-label=${say(award.isPerfect ? "page.perfect" : "page.done")} ?data-perfect=${award.isPerfect}>
      ${icon(award.isPerfect ? STAR : TICK)}
    </span>
  `;
