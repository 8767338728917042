// The pieces that dialogs are made of. A dialog is built anew each time it opens, in the language of that moment.

import { load } from "../core/wasm.js";
import { drawPicture } from "../player/stage.js";
import { button, h, iconButton, set } from "../ui/dom.js";
import { translate } from "../ui/words.js";
import { CLOSE } from "./icons.js";
import { explain, say } from "./page.js";

/** A text box takes seconds to lay out much more than this many characters. */
export const LONGEST_SHOWN = 50_000;

/** @param {Element} parent @param {...(Node | string)} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children);
  translate(parent, say);
}

export const closeDialog = () => document.querySelector("dialog")?.close();

/**
 * Opens a modal dialog in place of any other.
 * @param {string} title A locale key.
 * @param {...Node} content
 * @returns {AbortSignal} Aborts when it closes.
 */
export function openDialog(title, ...content) {
  closeDialog();
  const life = new AbortController();
  const close = () => {
    dialog.close();
    dialog.remove();
    life.abort();
  };
  const heading = h(
    "div.heading",
    {},
    h("h2", { id: title, "data-text": title }),
    iconButton("page.close", close, CLOSE),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", {
    "aria-labelledby": title,
    onclose: close,
    onpointerdown: (event) => event.target === dialog && close(),
  });
  fill(dialog, heading, h("div.content", {}, ...content));
  document.body.append(dialog);
  dialog.showModal();
  return life.signal;
}

/**
 * A row of buttons, and the panel of the chosen one.
 * @param {Record<string, (signal: AbortSignal) => Node[] | Promise<Node[]>>} panels By locale key.
 * @param {string} [first]
 */
export function sections(panels, first = Object.keys(panels)[0]) {
  const body = h("div.section");
  const buttons = Object.keys(panels).map((key) =>
    set(
      button(key, () => choose(key)),
      { value: key },
    ),
  );
  let life = new AbortController();
  let chosen = first;

  /** @param {string} key */
  async function choose(key) {
    chosen = key;
    life.abort();
    life = new AbortController();
    const { signal } = life;
    for (const each of buttons) set(each, { "aria-pressed": each.value === key });
    fill(body, h("progress", { "data-label": "page.working" }));
    const content = await (async () => panels[key](signal))().catch((error) => [
      h("p.error", { role: "alert" }, explain(error)),
    ]);
    if (!signal.aborted) fill(body, ...content);
  }

  choose(first);
  return { nodes: [h("div.tabs", {}, ...buttons), body], stop: () => life.abort(), refresh: () => choose(chosen) };
}

/** @param {string} key @param {Node} control */
export const labeled = (key, control) => h("label", {}, h("span", { "data-text": key }), control);

/** @param {string} key @param {boolean} checked @param {(isOn: boolean) => void} onChange */
export function checkbox(key, checked, onChange) {
  /** @type {HTMLInputElement} */
  const box = h("input", { type: "checkbox", checked, onchange: () => onChange(box.checked) });
  return h("label.check", {}, box, h("span", { "data-text": key }));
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

/** @param {string} key @param {Blob} blob @param {string} name */
export function download(key, blob, name) {
  const onclick = () => {
    link.href = URL.createObjectURL(blob);
    setTimeout(URL.revokeObjectURL, 60_000, link.href);
  };
  const link = h("a.button", { href: "#", download: name, "data-text": key, onclick });
  return link;
}

/**
 * Text to copy. It always shows, selectable, because the browsers inside chat apps may have no clipboard.
 * @param {string} key
 * @param {string} text
 * @param {{ rows?: number, file?: string }} [options] `file` names a download, for text too long to show.
 */
export function copyable(key, text, { rows = 3, file = "peelback.txt" } = {}) {
  const isWhole = text.length <= LONGEST_SHOWN;
  /** @type {HTMLTextAreaElement} */
  const box = h("textarea", {
    readonly: true,
    rows,
    spellcheck: "false",
    "data-label": key,
    onfocus: () => box.select(),
  });
  box.value = isWhole ? text : `${text.slice(0, 2000)}…`;
  const result = h("span.muted", { "aria-live": "polite" });
  const copy = async () => {
    const isCopied = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(
        () => true,
        () => {
          box.focus();
          return isWhole && document.execCommand("copy");
        },
      );
    result.textContent = say(isCopied ? "page.copied" : "page.copy-by-hand");
  };
  const control = set(button("page.copy", copy), { "aria-label": say("page.copy-named", { name: say(key) }) });
  const save = isWhole ? "" : download("page.download", new Blob([text]), file);
  return h("div.copyable", {}, h("div.row", {}, h("strong", { "data-text": key }), result, save, control), box);
}

/**
 * A box to type or paste in. A paste too long to show is kept aside.
 * @param {string} key
 * @param {string} text
 */
export function pasteBox(key, text) {
  const box = h("textarea", { rows: 6, spellcheck: "false", autocapitalize: "off", wrap: "off" });
  /** @param {string} value */
  function put(value) {
    text = value;
    box.value = value.length > LONGEST_SHOWN ? say("page.long-text", { count: value.length }) : value;
  }
  set(box, {
    oninput: () => (text = box.value),
    onpaste: (/** @type {ClipboardEvent} */ event) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (pasted.length <= LONGEST_SHOWN && text.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      put(pasted);
    },
  });
  put(text);
  return { element: labeled(key, box), box, put, get: () => text };
}

/** A small picture of a puzzle, and what there is to say about it. @param {Uint32Array} puzzle @param {number} side */
export async function preview(puzzle, side) {
  const board = new (await load()).Board(puzzle);
  const canvas = h("canvas", { "aria-hidden": true });
  canvas.style.width = canvas.style.height = `${side}px`;
  drawPicture(board, canvas, { dark: document.documentElement.dataset.theme === "dark", numbers: false }, side);
  const { setup, title } = board.info();
  board.free();
  return { canvas, setup, title };
}

/** "Big Brush, 4×5". @param {import("#types").Setup} setup */
export function nameSetup({ rules, size, stamp }) {
  const hasStamp = rules === "bichrome" || rules === "stamp";
  return say(hasStamp ? "page.described-stamp" : "page.described", {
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
