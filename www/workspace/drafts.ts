// The reader's own sheets, one for each rule set: the newest draft, or else a picture to start from.

import type { Rules } from "#types";
import { run } from "../core/jobs.ts";
import { notify } from "../page/notices.ts";
import { say } from "../page/page.ts";
import { starter } from "./gallery.ts";
import { OpenPuzzle } from "./open-puzzle.ts";
import type { Saved } from "./store.ts";
import { drafts } from "./store.ts";

export class Drafts {
  #sheets: Map<Rules, OpenPuzzle> = new Map();
  #onLeave;

  /** @param onLeave Takes a sheet that another has displaced. */
  constructor(onLeave: (sheet: OpenPuzzle | undefined) => void) {
    this.#onLeave = onLeave;
  }

  has(sheet: OpenPuzzle) {
    return [...this.#sheets.values()].includes(sheet);
  }

  /** Makes a sheet the reader's own for its rules. */
  claim(sheet: OpenPuzzle) {
    const old = this.#sheets.get(sheet.rules);
    this.#sheets.set(sheet.rules, sheet);
    this.#onLeave(old);
    return sheet;
  }

  forget(rules: Rules) {
    this.#sheets.delete(rules);
  }

  async draft(id: string) {
    const open = [...this.#sheets.values()].find((sheet) => sheet.draft?.id === id);
    return open ?? this.#restore((await drafts()).find((draft) => draft.id === id));
  }

  async sheetFor(rules: Rules) {
    const own =
      this.#sheets.get(rules) ?? (await this.#restore((await drafts()).find((draft) => draft.rules === rules)));
    return own ?? this.claim(await OpenPuzzle.open(await starter(rules)));
  }

  dropStarters() {
    for (const [rules, sheet] of this.#sheets) {
      if (sheet.draft) continue;
      this.forget(rules);
      this.#onLeave(sheet);
    }
  }

  /** A draft that cannot be read is reported, and left as it is. */
  async #restore(draft: Saved | undefined) {
    const decoded =
      draft &&
      (await run("decode", [String(draft.code)]).catch((error) => {
        if (!error.kind?.startsWith("link.")) throw error;
        notify(say("page.draft-unreadable"), { isError: true, isLasting: true });
      }));
    return decoded ? this.claim(await OpenPuzzle.open(decoded.link, { id: draft.id, saved: draft.code })) : undefined;
  }
}
