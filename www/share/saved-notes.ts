// The captions and marks that an author has typed for a picture. See docs/storage.md.

import { coalesce } from "../core/coalesce.js";
import { runOn } from "../core/jobs.ts";
import { queryOf } from "../player/options.ts";
import { newId, type RecordRef, save, savedProgress } from "../workspace/store.ts";

/** The text of the two options. */
export type Notes = Record<"caption" | "marks", string>;

export class SavedNotes {
  #notes: Notes;

  /** @param picture The packed picture. It has no title, so that giving it one does not lose its notes. */
  static async open(picture: Uint8Array) {
    const code = await runOn("encode", picture);
    const name = `notes:${code}`;
    const [newest] = await savedProgress(name);
    return new SavedNotes(code, name, { id: newest?.id ?? name, saved: newest?.code });
  }

  private constructor(
    private readonly pictureCode: string,
    private readonly name: string,
    private readonly ref: RecordRef,
  ) {
    const options = new URLSearchParams(ref.saved);
    this.#notes = { caption: options.get("caption") ?? "", marks: options.get("marks") ?? "" };
  }

  get notes() {
    return this.#notes;
  }

  replace(notes: Notes) {
    this.#notes = notes;
    return this.#write();
  }

  #write = coalesce(() =>
    save("progress", this.ref, `${this.name}:${newId()}`, { code: `${this.pictureCode}&${queryOf(this.#notes)}` }),
  );
}
