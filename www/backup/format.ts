// The backup file. docs/storage.md specifies it.

import { run } from "../core/jobs.ts";
import type { Award, SavedRecord } from "../workspace/store.ts";

const FORMAT = "peelback-backup";
const VERSION = 1;
const MOST_RECORDS = 100_000;
const MOST_MEGABYTES = 64;

/** A record with a code, or else an award. */
export type BackupRecord = Pick<SavedRecord, "id"> & Partial<SavedRecord> & Award;

export interface Backup {
  drafts: BackupRecord[];
  progress: BackupRecord[];
  /** By rule set. */
  programs: Record<string, unknown>;
  settings: Record<string, unknown>;
}

/** Whether a text starts like a backup, even one that is damaged further on. */
export const isBackup = (text: string) => text.slice(0, 100).includes(`"${FORMAT}"`);

/** It is taken of the values and not of the file, so a change of spacing or of line ends does no harm. */
const checksumOf = (contents: unknown) => run("checksum", [JSON.stringify(contents) ?? ""]);

const isObject = (value: unknown) => typeof value === "object" && value !== null;
const areRecords = (list: unknown) => Array.isArray(list) && list.every((record) => typeof record?.id === "string");

export function checkSize({ size }: Blob) {
  if (size > MOST_MEGABYTES * 2 ** 20) throw { kind: "backup.too-large", limit: MOST_MEGABYTES };
}

function checkCount({ drafts, progress }: Backup) {
  if (drafts.length + progress.length > MOST_RECORDS) throw { kind: "backup.too-many", limit: MOST_RECORDS };
}

/** Rejects with a message rather than write a file that could not be restored. */
export async function writeBackup(contents: Backup) {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, checksum: await checksumOf(contents), contents });
  checkCount(contents);
  checkSize(new Blob([text]));
  return `${text}\n`;
}

function parse(text: string) {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw { kind: "backup.damaged" };
  }
}

/** Rejects with a message unless the whole backup can be restored. */
export async function readBackup(text: string): Promise<Backup> {
  if (!isBackup(text)) throw { kind: "backup.not-one" };
  checkSize(new Blob([text]));
  const { version, checksum, contents } = parse(text);
  if (version > VERSION) throw { kind: "backup.newer" };
  const { drafts, progress, programs, settings } = contents ?? {};
  const hasShape = version === VERSION && [drafts, progress].every(areRecords) && [programs, settings].every(isObject);
  if (hasShape) checkCount(contents);
  if (!hasShape || checksum !== (await checksumOf(contents))) throw { kind: "backup.damaged" };
  return contents;
}
