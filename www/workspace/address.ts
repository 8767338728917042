// The address bar and its history. An entry holds what the tab shows, so a reload and Back bring that back.

import { coalesce } from "../core/coalesce.js";
import { showError } from "../page/notices.ts";
import { reportSaving } from "../page/saving.ts";
import type { OpenPuzzle } from "./open-puzzle.ts";
import { type Case, OpenSet, type SetPlace } from "./open-set.ts";

/** What the screen of a set shows. */
export type SetView = "puzzles" | "edit" | "results" | "worksheet";

/** What an entry holds beside its address. */
export interface HistoryEntry {
  /** A code that is too long for the address. */
  link?: string;
  /** The code of what is shown, where the address only names the puzzle. */
  game?: string;
  /** Whether that is a daily that was opened on its own day. */
  isOnTime?: boolean;
  /** The id of the draft that the puzzle is. */
  draft?: string;
  /** What is shown of that draft, in place of a code that is too large to copy. */
  query?: string;
  rules?: string;
  /** The id of the set that is shown, or that the puzzle is one of. */
  set?: string;
  /** Which of that set's puzzles is shown. */
  index?: number;
  /** What is shown of that set, in place of a puzzle. */
  view?: SetView;
  /** An earlier release's form of `set` and `index`: the cases of a pasted input, or their id after `cases:`. */
  batch?: { cases: Case[] | string; index: number };
}

/** Longer links get cut by chat apps and refused by some servers. */
export const LONGEST_CODE = 2000;
/** Safari allows 100 rewrites in 30 seconds. One in so many milliseconds keeps under that, with a burst of so many. */
const PAUSE = 500;
const BURST = 30;
/** A longer code of a draft is not copied into the entry at each step. */
const LARGEST_COPY = 100_000;

export const pageAddress = () => location.pathname + location.search;

const entryOf = ({ draft, rules, openedFrom }: OpenPuzzle): HistoryEntry => ({
  draft: draft?.id,
  rules,
  set: openedFrom?.set.id,
  index: openedFrom?.index,
});

/** The place in a set that an entry names, if storage still has the set. */
export async function placeIn({ set: id, index = 0, batch }: HistoryEntry): Promise<SetPlace | undefined> {
  if (Array.isArray(batch?.cases)) return { set: OpenSet.ofCases(batch.cases), index: batch.index };
  if (batch) return placeIn({ set: `cases:${batch.cases}`, index: batch.index });
  const set = id && (await OpenSet.withId(id).catch(() => undefined));
  return set ? { set, index } : undefined;
}

export class Address {
  /** The puzzle that the current entry stands for. */
  #puzzle: OpenPuzzle | undefined;
  /** When the rewrites so far would have been made, at one for each pause. */
  #due = 0;
  #timer = 0;

  /** What the current entry holds. */
  get entry(): HistoryEntry {
    return { ...history.state, link: location.hash.slice(1) || history.state?.link };
  }

  /** Leaves the current entry as it is, until `follow`. */
  stopFollowing() {
    clearTimeout(this.#timer);
    this.#puzzle = undefined;
  }

  /**
   * Starts an entry for a link or for a puzzle.
   * @param entry For a link.
   */
  push(target: string | OpenPuzzle, entry?: HistoryEntry) {
    this.stopFollowing();
    if (typeof target !== "string") history.pushState(entryOf(target), "", pageAddress());
    else if (target.length < LONGEST_CODE) history.pushState(entry, "", pageAddress() + (target && `#${target}`));
    else history.pushState({ ...entry, link: target }, "", pageAddress());
  }

  /** Keeps the current entry on what a puzzle shows. A person's own actions are written at once. */
  follow(puzzle: OpenPuzzle) {
    this.stopFollowing();
    this.#puzzle = puzzle;
    const { isLarge, playback } = puzzle.session;
    const wait = this.#due - performance.now() - (isLarge || playback.isPlaying ? 0 : BURST * PAUSE);
    if (wait > 0) {
      this.#timer = window.setTimeout(() => this.follow(puzzle), wait);
    } else {
      this.#due = Math.max(this.#due, performance.now()) + PAUSE;
      this.#rewrite().catch(showError);
    }
  }

  /** Gives the current entry another address. */
  rename(fragment: string) {
    this.#replace(history.state, `${pageAddress()}#${fragment}`);
  }

  /** Keeps the current entry on a view of a set. The address is the set's link, if its `code` is given and is short. */
  showSet(set: string, view: SetView, code = "") {
    this.#replace({ set, view }, pageAddress() + (code && code.length < LONGEST_CODE ? `#${code}` : ""));
  }

  /** A large code takes a while to write. Until then, the entry must not lead to the picture as it was. */
  forget(puzzle: OpenPuzzle) {
    if (this.entry.link || this.entry.query || this.entry.draft !== puzzle.draft?.id)
      this.#replace(entryOf(puzzle), pageAddress());
  }

  #rewrite = coalesce(async () => {
    const puzzle = this.#puzzle;
    // What a tool is still drawing may yet be taken back.
    if (!puzzle || puzzle.session.state.isPressed) return;
    const isLargeDraft = puzzle.draft && (await puzzle.code()).length > LARGEST_COPY;
    if (puzzle !== this.#puzzle) return;
    const query = isLargeDraft ? puzzle.session.handle.query() : undefined;
    if (query !== undefined) return this.#replace({ ...entryOf(puzzle), query }, pageAddress());
    const code = await puzzle.screenCode();
    if (puzzle !== this.#puzzle) return;
    if (puzzle.series) this.#replace({ game: code, isOnTime: puzzle.series.isOnTime }, location.href);
    else if (code.length < LONGEST_CODE) this.#replace(entryOf(puzzle), `${pageAddress()}#${code}`);
    else this.#replace({ ...entryOf(puzzle), link: code }, pageAddress());
  });

  /** Browsers refuse an entry of many megabytes. */
  #replace(entry: HistoryEntry, address: string) {
    try {
      history.replaceState(entry, "", address);
      reportSaving(this, true);
    } catch {
      reportSaving(this, false);
    }
  }
}
