// The captions and marks that an author has typed for a picture. See docs/storage.md.

import { coalesce } from "../core/coalesce.js";
import { runOn } from "../core/jobs.ts";
import { queryOf } from "../player/options.ts";
import { newId, type RecordRef, save, savedProgress } from "../workspace/store.ts";

/** The text of the two options. */
export type Notes = Record<"caption" | "marks", string>;

const idOf = (pictureCode: string) => `notes:${pictureCode}`;

export class SavedNotes {
  notes: Notes;

  /** @param picture The packed picture. It has no title, so that giving it one does not lose its notes. */
  static async open(picture: Uint8Array) {
    const code = await runOn("encode", picture);
    const [newest] = await savedProgress(idOf(code));
    return new SavedNotes(code, { id: newest?.id ?? idOf(code), saved: newest?.code });
  }

  private constructor(
    private readonly pictureCode: string,
    private readonly ref: RecordRef,
  ) {
    const options = new URLSearchParams(ref.saved);
    this.notes = { caption: options.get("caption") ?? "", marks: options.get("marks") ?? "" };
  }

  replace(notes: Notes) {
    this.notes = notes;
    return this.#write();
  }

  #write = coalesce(() => {
    const { pictureCode, ref, notes } = this;
    return save("progress", ref, `${idOf(pictureCode)}:${newId()}`, { code: `${pictureCode}&${queryOf(notes)}` });
  });
}
