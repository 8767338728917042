// Gathers all that the browser keeps, and merges a backup into it. Restoring only ever adds.

import { mergeProgram, programFor } from "../code/saved-programs.ts";
import { emit } from "../page/events.ts";
import { changeSettings, loadLanguage, settings } from "../page/settings.ts";
import { settingsIn } from "../page/stored-settings.ts";
import { readAll, STORES, updateAll } from "../workspace/database.ts";
import { ruleSets } from "../workspace/gallery.ts";
import { mergeAwards, newId } from "../workspace/store.ts";
import type { Backup, BackupRecord } from "./format.ts";

/** How many things of each kind there are, or were added. */
export type Counts = Record<"drawings" | "games" | "sets" | "ticks" | "programs", number>;

const storageFailure = () => Promise.reject({ kind: "backup.no-storage" });

/** A pasted input is kept only for the history of a tab. */
const isLasting = ({ id }: BackupRecord) => !id.startsWith("cases:");

export function countsOf({ drafts, progress }: Pick<Backup, "drafts" | "progress">, programs: number): Counts {
  const count = (prefix: RegExp) => progress.filter(({ id }) => prefix.test(id)).length;
  const [games, sets, ticks] = [count(/^(paint|peel):/), count(/^set:/), count(/^(solved|daily):/)];
  return { drawings: drafts.length, games, sets, ticks, programs };
}

export async function gather(): Promise<Backup> {
  const [drafts, progress] = await Promise.all(STORES.map(readAll<BackupRecord>)).catch(storageFailure);
  const programs = (await ruleSets())
    .map(({ name }) => [name, programFor(name)] as const)
    .filter(([, { source, replaced, input }]) => source || replaced.length > 0 || input);
  return {
    drafts,
    progress: progress.filter(isLasting),
    programs: Object.fromEntries(programs),
    settings: { ...settings },
  };
}

/**
 * The records to save so that a store has the `other` records beside its `own`. A code that the store has is left out,
 * a different code under the same id gets a new id, and awards are merged.
 */
function recordsToAdd(own: BackupRecord[], other: BackupRecord[]) {
  const byId = new Map(own.map((record) => [record.id, record]));
  const codes = new Set(own.map(({ code }) => code));
  return other.flatMap(({ id, ...record }): BackupRecord[] => {
    const existing = byId.get(id);
    if (record.code) return codes.has(record.code) ? [] : [{ ...record, id: existing ? `${id}:${newId()}` : id }];
    const merged = { ...mergeAwards(existing, record), id };
    return JSON.stringify(merged) === JSON.stringify(existing) ? [] : [merged];
  });
}

/** Resolves to what was added. If the database refuses, nothing has changed. */
export async function restore(backup: Backup) {
  const added: Pick<Backup, "drafts" | "progress"> = { drafts: [], progress: [] };
  await updateAll<BackupRecord>((name, own) => (added[name] = recordsToAdd(own, backup[name]))).catch(storageFailure);
  const withProgram = (await ruleSets()).filter(({ name }) => backup.programs[name]);
  const newPrograms = withProgram.filter(({ name }) => mergeProgram(name, backup.programs[name]));
  changeSettings({ ...settingsIn(backup.settings), ...settingsIn({ ...settings }) });
  // What has been read from the database is out of date, as when the database has only just opened.
  emit("connected");
  emit("award");
  await loadLanguage();
  return countsOf(added, newPrograms.length);
}
