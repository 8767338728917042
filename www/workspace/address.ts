// The address bar and its history. An entry holds what the tab shows, so a reload and Back bring that back.

import { coalesce } from "../core/coalesce.js";
import { showError } from "../page/notices.ts";
import { reportSaving } from "../page/page.ts";
import type { StoredBatch } from "./case-list.ts";
import { storeBatch } from "./case-list.ts";
import type { OpenPuzzle } from "./open-puzzle.ts";

/** What an entry holds beside its address. */
export interface Entry {
  /** A code that is too long for the address. */
  link?: string;
  /** The code of what is shown, where the address only names the puzzle. */
  game?: string;
  /** Whether that is a daily that was opened on its own day. */
  isOnTime?: boolean;
  /** The id of the draft that the sheet is. */
  draft?: string;
  /** What is shown of that draft, in place of a code that is too large to copy. */
  query?: string;
  rules?: string;
  batch?: StoredBatch;
}

/** Longer links get cut by chat apps and refused by some servers. */
export const LONGEST_CODE = 2000;
/** Safari allows 100 rewrites in 30 seconds. One in so many milliseconds keeps under that, with a burst of so many. */
const PAUSE = 500;
const BURST = 30;
/** A longer code of a draft is not copied into the entry at each step. */
const LARGEST_COPY = 100_000;

const bare = () => location.pathname + location.search;

const entryOf = ({ draft, rules, batch }: OpenPuzzle): Entry => ({
  draft: draft?.id,
  rules,
  batch: batch && storeBatch(batch),
});

/**
 * A link picks up the full stop or the bracket of the sentence around it.
 * @param address What follows `#`.
 */
export const optionsOf = (address: string) => new URLSearchParams(address.replace(/(%[\dA-F]{2}|[^\w=])+$/i, ""));

export class Address {
  /** The sheet that the current entry stands for. */
  #sheet: OpenPuzzle | undefined;
  /** When the rewrites so far would have been made, at one for each pause. */
  #due = 0;
  #timer = 0;

  /** What the current entry holds. */
  get entry(): Entry {
    return { ...history.state, link: location.hash.slice(1) || history.state?.link };
  }

  /** Leaves the current entry as it is, until `follow`. */
  rest() {
    clearTimeout(this.#timer);
    this.#sheet = undefined;
  }

  /**
   * Starts an entry for a link or for a sheet.
   * @param entry For a link.
   */
  push(target: string | OpenPuzzle, entry?: Entry) {
    this.rest();
    if (typeof target !== "string") history.pushState(entryOf(target), "", bare());
    else if (target.length < LONGEST_CODE) history.pushState(entry, "", `${bare()}#${target}`);
    else history.pushState({ link: target }, "", bare());
  }

  /** Keeps the current entry on what a sheet shows. A person's own actions are written at once. */
  follow(sheet: OpenPuzzle) {
    this.rest();
    this.#sheet = sheet;
    const { isLarge, playback } = sheet.session;
    const wait = this.#due - performance.now() - (isLarge || playback.isPlaying ? 0 : BURST * PAUSE);
    if (wait > 0) {
      this.#timer = window.setTimeout(() => this.follow(sheet), wait);
    } else {
      this.#due = Math.max(this.#due, performance.now()) + PAUSE;
      this.#rewrite().catch(showError);
    }
  }

  /** Gives the current entry another address. */
  rename(fragment: string) {
    this.#replace(history.state, `${bare()}#${fragment}`);
  }

  /** A large code takes a while to write. Until then, the entry must not lead to the picture as it was. */
  forget(sheet: OpenPuzzle) {
    if (this.entry.link || this.entry.query || this.entry.draft !== sheet.draft?.id)
      this.#replace(entryOf(sheet), bare());
  }

  #rewrite = coalesce(async () => {
    const sheet = this.#sheet;
    // What a tool is still drawing may yet be taken back.
    if (!sheet || sheet.session.state.isPressed) return;
    const isLargeDraft = sheet.draft && (await sheet.code()).length > LARGEST_COPY;
    if (sheet !== this.#sheet) return;
    const query = isLargeDraft ? sheet.session.handle.query() : undefined;
    if (query !== undefined) return this.#replace({ ...entryOf(sheet), query }, bare());
    const code = await sheet.screenCode();
    if (sheet !== this.#sheet) return;
    if (sheet.series) this.#replace({ game: code, isOnTime: sheet.series.isOnTime }, location.href);
    else if (code.length < LONGEST_CODE) this.#replace(entryOf(sheet), `${bare()}#${code}`);
    else this.#replace({ ...entryOf(sheet), link: code }, bare());
  });

  /** Browsers refuse an entry of many megabytes. */
  #replace(entry: Entry, address: string) {
    try {
      history.replaceState(entry, "", address);
      reportSaving(this, true);
    } catch {
      reportSaving(this, false);
    }
  }
}
