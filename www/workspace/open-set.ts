// A set of puzzles, while the page has it open: a set from a link or from the editor, the path, or a pasted input.

import type { LinkContents, PackedEntry, PackedSet } from "#types";
import { coalesce } from "../core/coalesce.js";
import { run, runOn } from "../core/jobs.ts";
import { emit } from "../page/events.ts";
import { notify, showError } from "../page/notices.ts";
import { warnOnLeavingUntil } from "../page/saving.ts";
import { say } from "../page/settings.ts";
import { type GalleryEntry, galleryEntries } from "./gallery.ts";
import { newId, type RecordRef, remove, removeAll, type SavedRecord, save, savedProgress } from "./store.ts";

/** The most puzzles in a set, other than a pasted input. The core has the same limit. */
export const MOST_PUZZLES = 100;
/** A pasted input is saved only so that a reload and Back can find it, so the older ones are deleted. */
const MOST_INPUTS = 20;

/** An entry of the path also has its entry in the gallery. */
export type SetEntry = PackedEntry & { gallery?: GalleryEntry };

/** One puzzle of a set. */
export type SetPlace = { set: OpenSet; index: number };

export type Case = Pick<PackedEntry, "puzzle" | "input">;

/** The set that was last saved or loaded. It can be stepped through even if storage fails. */
let latest: OpenSet | undefined;
let path: Promise<OpenSet> | undefined;

const newSetRef = () => ({ id: `set:${newId()}` });
/** The id starts with the time, so that the inputs sort by age. */
const newInputRef = () => ({ id: `cases:${Date.now()}:${newId()}` });

/** How the ids of the hand-ins for a set's code start. It is the same in every browser, and after a prompt is edited. */
export const handInPrefix = async (code: string) => `hand-in:${await run("setFingerprint", [code])}:`;

/** The records of the saved sets for which the same hand-ins count as for a code. */
async function savedSetsLike(code: string) {
  const [prefix, records] = await Promise.all([handInPrefix(code), savedProgress("set:")]);
  const prefixes = await Promise.all(records.map(({ code }) => handInPrefix(String(code)).catch(() => undefined)));
  return records.filter((_, index) => prefixes[index] === prefix);
}

const watched = ({ puzzle, input }: Case): SetEntry => ({ puzzle, input, prompt: "", way: "watch", hasHints: true });

export class OpenSet {
  title: string;
  entries: SetEntry[];
  #ref: RecordRef;
  #code: Promise<string> | undefined;

  private constructor(ref: RecordRef, { title, entries }: PackedSet) {
    this.#ref = ref;
    this.title = title;
    this.entries = entries;
    if (ref.saved) this.#code = Promise.resolve(ref.saved);
  }

  /** A set that is not saved yet. */
  static create(contents: PackedSet = { title: "", entries: [] }) {
    return new OpenSet(newSetRef(), contents);
  }

  /** A set that Play does not list, such as the one puzzle of a worksheet. */
  static temporary(contents: PackedSet) {
    return new OpenSet(newInputRef(), contents);
  }

  static ofCases(cases: Case[]) {
    return OpenSet.temporary({ title: "", entries: cases.map(watched) });
  }

  /** The set in a link. If the user has saved that set, or for a hand-in a set that it counts for, it is that one. */
  static async ofLink({ kind, set: contents }: Exclude<LinkContents, { kind: "puzzle" }>) {
    const isInput = !contents.title && contents.entries.every(({ way, prompt }) => way === "watch" && !prompt);
    if (isInput) return OpenSet.temporary(contents);
    const code = await run("encodeSet", [contents]);
    const saved = await savedSetsLike(code);
    const record = saved.find((record) => record.code === code) ?? (kind === "hand-in" && saved[0]);
    return record ? OpenSet.ofRecord(record) : OpenSet.create(contents);
  }

  static path() {
    const entryFor = (gallery: GalleryEntry) => ({ ...watched({ ...gallery, input: 0 }), way: gallery.game, gallery });
    path ??= galleryEntries().then((all) => new OpenSet({ id: "path" }, { title: "", entries: all.map(entryFor) }));
    return path;
  }

  /** Rejects with a message if the record cannot be read. Version 1 of the database listed an input's `cases`. */
  static async ofRecord({ id, code, cases }: SavedRecord & { cases?: Case[] }) {
    if (cases) return new OpenSet({ id }, { title: "", entries: cases.map(watched) });
    const linked = await run("readLink", [String(code)]);
    if (linked.kind === "puzzle") throw { kind: "link.invalid" };
    return new OpenSet({ id, saved: code }, linked.set);
  }

  /** The sets that the user has made or opened. One that cannot be read is left as it is, and listed as `undefined`. */
  static async saved() {
    const records = await savedProgress("set:");
    return Promise.all(records.map((record) => OpenSet.ofRecord(record).catch(() => undefined)));
  }

  /** Resolves to nothing if storage no longer has the set. */
  static async withId(id: string) {
    if (id === latest?.id) return latest;
    const record = (await savedProgress(id)).find((record) => record.id === id);
    if (record) latest = await OpenSet.ofRecord(record);
    return record && latest;
  }

  get id() {
    return this.#ref.id;
  }

  get isPath() {
    return this.id === "path";
  }

  get isTemporary() {
    return this.id.startsWith("cases:");
  }

  /** Whether it has a puzzle to play, and so results to hand in. */
  get hasGames() {
    return this.entries.some(({ way }) => way !== "watch");
  }

  /** Its title, or else words that can stand for one. */
  get name() {
    return this.title || say(this.isTemporary ? "set.of-cases" : "set.untitled", { count: this.entries.length });
  }

  code() {
    this.#code ??= run("encodeSet", [{ title: this.title, entries: this.entries }]).catch((error) => {
      // The job may only have been canceled.
      this.#code = undefined;
      throw error;
    });
    return this.#code;
  }

  /** Saves the set, unless storage already has it as it is. An empty set has no code, and is not saved. */
  keep() {
    latest = this;
    warnOnLeavingUntil(this.#write().catch(showError));
  }

  #write = coalesce(async () => {
    if (this.entries.length === 0) return;
    const code = await this.code();
    const { saved } = this.#ref;
    if (code === saved) return;
    // Results belong to the set as it was handed out.
    const oldPrefix = saved && (await handInPrefix(saved));
    if (oldPrefix && oldPrefix !== (await handInPrefix(code)) && (await savedProgress(oldPrefix)).length > 0) {
      this.#ref = newSetRef();
      notify(say("set.copied"));
    }
    await save("progress", this.#ref, (this.isTemporary ? newInputRef() : newSetRef()).id, { code });
    if (this.isTemporary) await removeAll("cases:", MOST_INPUTS);
  });

  change(changes: Partial<PackedSet>) {
    Object.assign(this, changes);
    this.#code = undefined;
    emit("change");
    this.keep();
  }

  /** Deletes the set, and its hand-ins unless they also count for another saved set. */
  async delete() {
    const code = await this.code();
    await remove("progress", this.id);
    if ((await savedSetsLike(code)).length === 0) await removeAll(await handInPrefix(code));
    if (latest?.id === this.id) latest = undefined;
  }
}

/** The id of the award for finishing an entry. It names the puzzle and not the set, so it outlasts an edit of the set. */
export async function awardIdOf({ gallery, puzzle, way }: SetEntry) {
  return gallery ? `solved:${gallery.id}` : `solved:${way}:${await runOn("encode", puzzle)}`;
}
