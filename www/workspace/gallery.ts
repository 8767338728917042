// The rule sets, and the puzzles in www/gallery, which are in the order of the path.

import files from "#gallery";
import type { Rules, Way } from "#types";
import { runHere } from "../core/jobs.ts";
import { areEqual } from "../ui/equal.ts";

/** An entry of www/gallery/index.json, with the text of its file. docs/architecture.md explains the fields. */
export interface GalleryFile {
  id: string;
  rules: Rules;
  par: number | null;
  idea: string;
  game: Exclude<Way, "watch">;
  starter?: boolean;
  text: string;
}

export type GalleryEntry = GalleryFile & { puzzle: Uint8Array };

let parsed: Promise<GalleryEntry[]> | undefined;

export function galleryEntries() {
  const parse = async (file: GalleryFile) => ({
    ...file,
    puzzle: (await runHere("parse", [file.text, file.rules, null]))[0],
  });
  parsed ??= Promise.all(files.map(parse));
  return parsed;
}

/** The entry that has a packed puzzle, however that was opened. */
export const entryWith = (entries: GalleryEntry[], picture: Uint8Array) =>
  entries.find(({ puzzle }) => areEqual(puzzle, picture));

/** The packed picture that a rule set opens with. */
export async function starterOf(rules: Rules) {
  const entry = (await galleryEntries()).find((entry) => entry.starter && entry.rules === rules);
  return (entry as GalleryEntry).puzzle;
}

export const ruleSets = () => runHere("ruleSets", []);

/** The rule set of this name, or else the one for a first visit. */
export async function rulesNamed(wanted: string | undefined) {
  const all = await ruleSets();
  return (all.find(({ name }) => name === wanted) ?? all.find(({ isDefault }) => isDefault) ?? all[0]).name;
}
