// The options that an embed and an image have in common, and their fields.

import { live } from "lit/directives/live.js";
import type { Cell, SessionHandle } from "#types";
import { runOn } from "../core/jobs.ts";
import { checkbox, labeled, select, textBox } from "../page/fields.ts";
import { say } from "../page/settings.ts";
import type { Options } from "../player/options.ts";
import type { Session } from "../player/session.ts";
import { html } from "../ui/html.ts";

export interface FigureOptions {
  caption: string;
  marks: string;
  /** Empty for the default. */
  theme: string;
  hasNumbers: boolean;
  hasLayers: boolean;
}

type OnChange = (change: Partial<FigureOptions>) => void;

export const PLAIN_FIGURE: FigureOptions = { caption: "", marks: "", theme: "", hasNumbers: false, hasLayers: false };

/** The marks on a board, as an author would type them. */
export const marksOf = async (handle: SessionHandle) => (await runOn("tag", handle.link())).attributes.marks ?? "";

/** Adds a cell to a list of marks, or takes it out. */
export function withCellToggled(marks: string, { row, col }: Cell) {
  const name = `${row + 1},${col + 1}`;
  const without = marks.replace(new RegExp(`(^|[\\s;]+)${name}(:\\w+)?(\\[.*?\\])?(?=[\\s;]|$)`), "");
  return (without === marks ? `${marks} ${name}` : without).trim();
}

/** Starts from what a session shows, but keeps a caption that was typed. */
export async function figureOf({ handle, state: { display } }: Session, typed: FigureOptions): Promise<FigureOptions> {
  return {
    theme: typed.theme,
    caption: typed.caption || (display.caption ?? ""),
    hasNumbers: typed.hasNumbers || display.numbers,
    hasLayers: display.layers,
    marks: await marksOf(handle),
  };
}

/** The value of an option that is a flag. */
export const flag = (isOn: boolean) => (isOn ? "" : undefined);

export const linkOptionsOf = (figure: FigureOptions, canLayer: boolean): Options => ({
  caption: figure.caption || undefined,
  numbers: flag(figure.hasNumbers),
  view: figure.hasLayers && canLayer ? "layers" : undefined,
  theme: figure.theme || undefined,
  marks: figure.marks,
});

/** An embed follows its page's theme by default, and has one caption. An image is light, and may have one for each step. */
export function figureFields(figure: FigureOptions, kind: "embed" | "image", onChange: OnChange) {
  const themes: Record<string, string> = {
    ...(kind === "embed" ? { "": "share.theme-of-page", light: "page.light" } : { "": "page.light" }),
    dark: "page.dark",
  };
  const setCaption = (caption: string) => onChange({ caption });
  const captions = html`
    <textarea
      rows="2"
      .value=${live(figure.caption)}
      @input=${({ target }: { target: HTMLTextAreaElement }) => setCaption(target.value)}
    ></textarea>
  `;
  const marks = textBox(figure.marks, (marks) => onChange({ marks }), { placeholder: "1,2  2,2-3,3:good[…]" });
  return html`
    ${labeled(
      say("page.theme"),
      select(themes, figure.theme, (theme) => onChange({ theme })),
    )}
    ${
      kind === "embed"
        ? labeled(say("share.caption"), textBox(figure.caption, setCaption, { isProse: true }), "wide")
        : labeled(say("share.captions"), captions, "wide")
    }
    ${labeled(say("share.marks"), marks, "wide")}
  `;
}

export const figureCheckboxes = (figure: FigureOptions, canLayer: boolean, onChange: OnChange) => html`
  ${checkbox(say("share.numbers"), figure.hasNumbers, (hasNumbers) => onChange({ hasNumbers }))}
  ${canLayer && checkbox(say("ui.layers"), figure.hasLayers, (hasLayers) => onChange({ hasLayers }))}
`;
