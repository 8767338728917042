// The pieces that dialogs are made of.

import { load } from "../core/wasm.js";
import { drawPicture } from "../player/board.js";
import { button, h, set, write } from "../ui/dom.js";
import { translate } from "../ui/messages.js";
import { say } from "./page.js";

/** A text box takes seconds to lay out much more than this many characters. */
export const LONGEST_SHOWN = 50_000;

/** @param {Element} parent @param {...(Node | string)} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children);
  translate(parent, say);
}

/** @param {string} key @param {Node} control */
export const labeled = (key, control) => h("label", {}, h("span", { "data-text": key }), control);

/** @param {string} key @param {boolean} checked @param {(isOn: boolean) => void} onChange */
export function checkbox(key, checked, onChange) {
  /** @type {HTMLInputElement} */
  const box = h("input", { type: "checkbox", checked, onchange: () => onChange(box.checked) });
  const label = h("label.check", {}, box, h("span", { "data-text": key }));
  return /** @type {HTMLLabelElement & { control: HTMLInputElement }} */ (label);
}

/** @param {Record<string, string>} choices Locale keys by value. @param {string} chosen @param {(value: string) => void} onChange */
export function select(choices, chosen, onChange) {
  const options = Object.entries(choices).map(([value, key]) =>
    h("option", { value, selected: value === chosen, "data-text": key }),
  );
  /** @type {HTMLSelectElement} */
  const element = h("select", { onchange: () => onChange(element.value) }, ...options);
  return element;
}

/** @param {string} key @param {() => File} file */
export function download(key, file) {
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
 * @param {string} key
 * @param {{ rows?: number, file?: string, actions?: Node[] }} [options] `file` names a download, for text too long to show.
 */
export function copyable(key, { rows = 3, file = "peelback.txt", actions = [] } = {}) {
  let text = "";
  let latest = Promise.resolve(text);
  /** @type {HTMLTextAreaElement} */
  const box = h("textarea", {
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

  /** Copy waits for text that is still on its way. @param {Promise<string>} coming */
  async function put(coming) {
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

/**
 * A box to type or paste in. A paste too long to show is kept aside.
 * @param {string} key
 */
export function pasteBox(key) {
  let [text, isAside] = ["", false];
  const box = h("textarea", { rows: 6, spellcheck: "false", autocapitalize: "off", wrap: "off" });
  /** @param {string} value */
  function put(value) {
    [text, isAside] = [value, value.length > LONGEST_SHOWN];
    box.value = isAside ? say("page.long-text", { count: value.length }) : value;
  }
  set(box, {
    // A stray key does nothing to a text that is kept aside. Emptying the box drops it.
    oninput: () => {
      if (isAside) put(box.value && text);
      else text = box.value;
    },
    onpaste: (/** @type {ClipboardEvent} */ event) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (pasted.length <= LONGEST_SHOWN && !isAside) return;
      event.preventDefault();
      put(pasted);
    },
  });
  return { element: labeled(key, box), box, put, get: () => text };
}

/** A small picture of a puzzle, and what there is to say about it. @param {Uint8Array} puzzle @param {number} side */
export async function preview(puzzle, side) {
  const board = new (await load()).SessionHandle(puzzle);
  const canvas = h("canvas", { "aria-hidden": true });
  canvas.style.width = canvas.style.height = `${side}px`;
  drawPicture(board, canvas, { dark: document.documentElement.dataset.theme === "dark", numbers: false }, side);
  const [info, title, picture] = [board.info(), board.title(), board.picture()];
  board.free();
  return { canvas, info, title, picture };
}

/** "Big Brush, 4×5". @param {Pick<import("#types").PuzzleInfo, "setup" | "can">} puzzle */
export function nameSetup({ setup: { rules, size, stamp }, can }) {
  return say(can.sizeBlock ? "page.described-stamp" : "page.described", {
    rules: say(`page.rules.${rules}`),
    size: say("size", { ...size }),
    stamp: say("size", { ...stamp }),
  });
}

/** The text of a file. A byte-order mark picks the encoding. @param {Blob} file @returns {Promise<string>} */
export function readText(file) {
  const limit = 256;
  return new Promise((resolve, reject) => {
    if (file.size > limit * 2 ** 20) throw { kind: "text.too-long", limit };
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject({ kind: "page.unreadable-file" });
    reader.readAsText(file);
  });
}
