import type { Rules } from "#types";
import { run } from "../core/jobs.ts";
import { notify } from "../page/notices.ts";
import { say } from "../page/settings.ts";
import { starterOf } from "./gallery.ts";
import { OpenPuzzle } from "./open-puzzle.ts";
import { type SavedRecord, savedDrafts } from "./store.ts";

/** The user's own drawing for each rule set: the newest draft, or else a picture to start from. */
export class Drafts {
  #drawings = new Map<Rules, OpenPuzzle>();

  /** @param onDisplaced Takes a drawing that is no longer its rule set's. */
  constructor(private readonly onDisplaced: (drawing: OpenPuzzle | undefined) => void) {}

  has(puzzle: OpenPuzzle) {
    return [...this.#drawings.values()].includes(puzzle);
  }

  /** Makes a puzzle the drawing of its rule set. */
  adopt(puzzle: OpenPuzzle) {
    const old = this.#drawings.get(puzzle.rules);
    this.#drawings.set(puzzle.rules, puzzle);
    this.onDisplaced(old);
    return puzzle;
  }

  async withId(id: string) {
    const open = [...this.#drawings.values()].find(({ draft }) => draft?.id === id);
    return open ?? this.#restore((await savedDrafts()).find((draft) => draft.id === id));
  }

  async forRules(rules: Rules) {
    const own =
      this.#drawings.get(rules) ?? (await this.#restore((await savedDrafts()).find((draft) => draft.rules === rules)));
    return own ?? this.adopt(await OpenPuzzle.open(await starterOf(rules)));
  }

  /** Forgets the starting pictures that have not been drawn on. */
  dropStarters() {
    for (const [rules, drawing] of this.#drawings) {
      if (drawing.draft) continue;
      this.#drawings.delete(rules);
      this.onDisplaced(drawing);
    }
  }

  /** A draft that cannot be read is reported, and left as it is. */
  async #restore(record: SavedRecord | undefined) {
    const decoded =
      record &&
      (await run("decode", [String(record.code)]).catch((error) => {
        if (!error.kind?.startsWith("link.")) throw error;
        notify(say("page.draft-unreadable"), { isError: true, isLasting: true });
      }));
    return decoded ? this.adopt(await OpenPuzzle.open(decoded.link, { id: record.id, saved: record.code })) : undefined;
  }
}
