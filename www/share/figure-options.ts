// The fields that dress a figure, which an embed and an image have in common.

import { runOn } from "../core/jobs.ts";
import { checkbox, labeled, select } from "../page/widgets.ts";
import type { Session } from "../player/session.ts";
import { h, set } from "../ui/dom.ts";

/** @param plainTheme What no theme is called. */
export function dressing(onChange: () => void, captionTag: "input" | "textarea", plainTheme: string) {
  const caption = h(captionTag, { oninput: onChange, ...(captionTag === "input" ? { type: "text" } : { rows: 2 }) });
  const marks = h("input", {
    type: "text",
    spellcheck: "false",
    placeholder: "1,2  2,2-3,3:good[…]",
    oninput: onChange,
  });
  const numbers = checkbox("share.numbers", false, onChange);
  const layers = checkbox("ui.layers", false, onChange);
  const themes = { "": plainTheme, ...(plainTheme !== "page.light" && { light: "page.light" }), dark: "page.dark" };
  const theme = select(themes, "", onChange);
  const wide = (field: HTMLElement) => set(field, { class: "wide" });

  return {
    fields: [
      labeled("page.theme", theme),
      wide(labeled(captionTag === "input" ? "share.caption" : "share.captions", caption)),
      wide(labeled("share.marks", marks)),
    ],
    numbers,
    layers,
    marks,

    /** Starts from what a session shows, but keeps a caption that was typed. */
    async take({ handle, state }: Session) {
      const { attributes } = await runOn("tag", handle.link());
      marks.value = attributes.marks ?? "";
      caption.value ||= state.display.caption ?? "";
      layers.control.checked = state.display.layers;
      numbers.control.checked ||= state.display.numbers;
    },

    /** The values of the options. Those that are off have none. */
    options: (): Record<string, string | undefined> => ({
      caption: caption.value || undefined,
      numbers: numbers.control.checked ? "" : undefined,
      view: layers.control.checked && !layers.hidden ? "layers" : undefined,
      theme: theme.value || undefined,
      marks: marks.value,
    }),
  };
}
