import type { PuzzleInfo } from "#types";
import { say } from "../page/settings.ts";
import { withHandle } from "../page/thumbnail.ts";
import { entryWith, galleryEntries } from "./gallery.ts";

/** What a list shows of a puzzle, beside its picture. */
export interface PuzzleSummary {
  info: PuzzleInfo;
  /** Its title, its name in the gallery, or else its rule set, in the page's language. */
  name(): string;
}

export async function summarize(puzzle: Uint8Array): Promise<PuzzleSummary> {
  const entry = entryWith(await galleryEntries(), puzzle);
  const [info, title] = await withHandle(puzzle, (handle) => [handle.info(), handle.title()] as const);
  return { info, name: () => title || say(entry ? `gallery.${entry.id}` : `page.rules.${info.setup.rules}`) };
}
