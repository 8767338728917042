import { ifDefined } from "lit/directives/if-defined.js";
import { html } from "./html.ts";

/** @param path Strokes on a 24×24 grid. */
export const icon = (path: string) => html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;

export interface ButtonOptions {
  icon?: string;
  class?: string;
  isPressed?: boolean;
  /** Unlike `disabled`, this leaves the keyboard's focus on the button. The button still fires, and should do nothing. */
  isUnavailable?: boolean;
}

export const button = (label: string, onClick: () => unknown, options: ButtonOptions = {}) => html`
  <button
    type="button"
    class=${ifDefined(options.class)}
    aria-pressed=${ifDefined(options.isPressed)}
    aria-disabled=${ifDefined(options.isUnavailable)}
    @click=${() => onClick()}
  >
    ${options.icon && icon(options.icon)}${label}
  </button>
`;

/** A button whose label shows only as a tooltip. */
export const iconButton = (label: string, path: string, onClick: () => unknown, options: ButtonOptions = {}) => html`
  <button
    type="button"
    class="icon ${options.class}"
    title=${label}
    aria-label=${label}
    aria-pressed=${ifDefined(options.isPressed)}
    aria-disabled=${ifDefined(options.isUnavailable)}
    @click=${() => onClick()}
  >
    ${icon(path)}
  </button>
`;
