// The reader's own sheets, one for each rule set: the newest draft, or else a picture to start from.

import { run } from "../core/jobs.js";
import { notify } from "../page/notices.js";
import { say } from "../page/page.js";
import { starter } from "./gallery.js";
import { Sheet } from "./open-puzzle.js";
import { drafts } from "./store.js";

/** @typedef {import("#types").Rules} Rules */

export class Desk {
  /** @type {Map<Rules, Sheet>} */
  #sheets = new Map();
  #onLeave;

  /** @param {(sheet: Sheet | undefined) => void} onLeave Takes a sheet that another has displaced. */
  constructor(onLeave) {
    this.#onLeave = onLeave;
  }

  /** @param {Sheet} sheet */
  has(sheet) {
    return [...this.#sheets.values()].includes(sheet);
  }

  /** Makes a sheet the reader's own for its rules. @param {Sheet} sheet */
  claim(sheet) {
    const old = this.#sheets.get(sheet.rules);
    this.#sheets.set(sheet.rules, sheet);
    this.#onLeave(old);
    return sheet;
  }

  /** @param {Rules} rules */
  forget(rules) {
    this.#sheets.delete(rules);
  }

  /** @param {string} id */
  async draft(id) {
    const open = [...this.#sheets.values()].find((sheet) => sheet.draft?.id === id);
    return open ?? this.#restore((await drafts()).find((draft) => draft.id === id));
  }

  /** @param {Rules} rules */
  async sheetFor(rules) {
    const own =
      this.#sheets.get(rules) ?? (await this.#restore((await drafts()).find((draft) => draft.rules === rules)));
    return own ?? this.claim(await Sheet.open(await starter(rules)));
  }

  dropStarters() {
    for (const [rules, sheet] of this.#sheets) {
      if (sheet.draft) continue;
      this.forget(rules);
      this.#onLeave(sheet);
    }
  }

  /** A draft that cannot be read is reported, and left as it is. @param {import("./store.js").Saved | undefined} draft */
  async #restore(draft) {
    const decoded =
      draft &&
      (await run("decode", [String(draft.code)]).catch((error) => {
        if (!error.kind?.startsWith("link.")) throw error;
        notify(say("page.draft-unreadable"), { isError: true, isLasting: true });
      }));
    return decoded ? this.claim(await Sheet.open(decoded.link, { id: draft.id, saved: draft.code })) : undefined;
  }
}
