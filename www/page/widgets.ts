// The pieces that dialogs are made of.

import type { PuzzleInfo } from "#types";
import { load } from "../core/wasm.ts";
import { drawPicture } from "../player/picture.ts";
import { button, h, set, write } from "../ui/dom.ts";
import { translate } from "../ui/messages.ts";
import { say } from "./page.ts";

/** A text box takes seconds to lay out much more than this many characters. */
export const LONGEST_SHOWN = 50_000;

export function fill(parent: Element, ...children: (Node | string)[]) {
  parent.replaceChildren(...children);
  translate(parent, say);
}

export const labeled = (key: string, control: Node) => h("label", {}, h("span", { "data-text": key }), control);

export function checkbox(key: string, checked: boolean, onChange: (isOn: boolean) => void) {
  const box: HTMLInputElement = h("input", { type: "checkbox", checked, onchange: () => onChange(box.checked) });
  const label = h("label.check", {}, box, h("span", { "data-text": key }));
  return label as HTMLLabelElement & { control: HTMLInputElement };
}

/** @param choices Locale keys by value. */
export function select(choices: Record<string, string>, chosen: string, onChange: (value: string) => void) {
  const options = Object.entries(choices).map(([value, key]) =>
    h("option", { value, selected: value === chosen, "data-text": key }),
  );
  const element: HTMLSelectElement = h("select", { onchange: () => onChange(element.value) }, ...options);
  return element;
}

export function download(key: string, file: () => File) {
  const onclick = () => {
    const made = file();
    Object.assign(link, { href: URL.createObjectURL(made), download: made.name });
    setTimeout(URL.revokeObjectURL, 60_000, link.href);
  };
  const link = h("a.button", { href: "#", download: true, "data-text": key, onclick });
  return link;
}

/**
 * Text to copy. It always shows, selectable, because the browsers inside chat apps may have no clipboard.
 * @param options `file` names a download, for text too long to show.
 */
export function copyable(
  key: string,
  { rows = 3, file = "peelback.txt", actions = [] }: { rows?: number; file?: string; actions?: Node[] } = {},
) {
  let text = "";
  let latest = Promise.resolve(text);
  const box: HTMLTextAreaElement = h("textarea", {
    readonly: true,
    rows,
    spellcheck: "false",
    "data-label": key,
    onfocus: () => box.select(),
  });
  const result = h("span.muted", { "aria-live": "polite" });
  const control = button("page.copy", copy);
  const save = set(
    download("page.download", () => new File([text], file)),
    { hidden: true },
  );

  async function copy() {
    const isCopied = await latest
      .then((text) => navigator.clipboard.writeText(text))
      .then(
        () => true,
        () => {
          box.focus();
          return save.hidden && document.execCommand("copy");
        },
      );
    write(result, say(isCopied ? "page.copied" : "page.copy-by-hand"));
  }

  /** Copy waits for text that is still on its way. */
  async function put(coming: Promise<string>) {
    latest = coming;
    const arrived = await coming;
    set(control, { "aria-label": say("page.copy-named", { name: say(key) }) });
    if (latest === coming && arrived !== text) {
      text = arrived;
      save.hidden = text.length <= LONGEST_SHOWN;
      box.value = save.hidden ? text : `${text.slice(0, 2000)}…`;
      write(result, "");
    }
    return arrived;
  }

  const row = h("div.row", {}, h("strong", { "data-text": key }), result, save, control, ...actions);
  return { element: h("div.copyable", {}, row, box), put };
}

/** A box to type or paste in. A paste too long to show is kept aside. */
export function pasteBox(key: string) {
  let [text, isAside] = ["", false];
  const box = h("textarea", { rows: 6, spellcheck: "false", autocapitalize: "off", wrap: "off" });
  function put(value: string) {
    [text, isAside] = [value, value.length > LONGEST_SHOWN];
    box.value = isAside ? say("page.long-text", { count: value.length }) : value;
  }
  set(box, {
    // A stray key does nothing to a text that is kept aside. Emptying the box drops it.
    oninput: () => {
      if (isAside) put(box.value && text);
      else text = box.value;
    },
    onpaste: (event: ClipboardEvent) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (pasted.length <= LONGEST_SHOWN && !isAside) return;
      event.preventDefault();
      put(pasted);
    },
  });
  return { element: labeled(key, box), box, put, get: () => text };
}

/** A small picture of a puzzle, and what there is to say about it. */
export async function preview(puzzle: Uint8Array, side: number) {
  const handle = new (await load()).SessionHandle(puzzle);
  const canvas = h("canvas", { "aria-hidden": true });
  canvas.style.width = canvas.style.height = `${side}px`;
  drawPicture(handle, canvas, side, { isDark: document.documentElement.dataset.theme === "dark", hasNumbers: false });
  const [info, title, picture] = [handle.info(), handle.title(), handle.picture()];
  handle.free();
  return { canvas, info, title, picture };
}

/** "Big Brush, 4×5". */
export function nameSetup({ setup: { rules, size, stamp }, can }: Pick<PuzzleInfo, "setup" | "can">) {
  return say(can.sizeBlock ? "page.described-stamp" : "page.described", {
    rules: say(`page.rules.${rules}`),
    size: say("size", { ...size }),
    stamp: say("size", { ...stamp }),
  });
}

/** The text of a file. A byte-order mark picks the encoding. */
export function readText(file: Blob): Promise<string> {
  const limit = 256;
  return new Promise((resolve, reject) => {
    if (file.size > limit * 2 ** 20) throw { kind: "text.too-long", limit };
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject({ kind: "page.unreadable-file" });
    reader.readAsText(file);
  });
}
