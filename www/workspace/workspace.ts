// Which screen and which puzzle the playground shows, and the ways from one to another.
//
// A link opens as a separate puzzle, so it never replaces a draft. It becomes a new draft only when it is edited.

import type { LinkContents, Message, Rules } from "#types";
import { isCanceled, run, runOn } from "../core/jobs.ts";
import { asMessage } from "../core/wasm.ts";
import { Dialog } from "../page/dialog.ts";
import { emit, on } from "../page/events.ts";
import { dismissNotice, notify, showError } from "../page/notices.ts";
import { warnOnLeavingUntil } from "../page/saving.ts";
import { changeSettings, say, settings } from "../page/settings.ts";
import type { EditKind } from "../player/session.ts";
import { areEqual } from "../ui/equal.ts";
import { html } from "../ui/html.ts";
import { Address, type HistoryEntry, pageAddress, placeIn, type SetView } from "./address.ts";
import { Drafts } from "./drafts.ts";
import { rulesNamed } from "./gallery.ts";
import { linkIn, OpenPuzzle } from "./open-puzzle.ts";
import { OpenSet, type SetPlace } from "./open-set.ts";
import { noteAssists, rewardGame } from "./rewards.ts";
import { routeOf, type SeriesRoute } from "./route.ts";
import { makeSeriesPuzzle } from "./series.ts";

export type Screen =
  | { name: "loading" | "play" | "learn" }
  | { name: "failure"; message: Message }
  | { name: "board"; puzzle: OpenPuzzle }
  | { name: "set"; set: OpenSet; view: SetView; handIns?: string }
  | { name: "code"; rules: Rules };

const picturesAreEqual = (a: OpenPuzzle, b: OpenPuzzle) =>
  areEqual(a.session.handle.picture(), b.session.handle.picture());

/** A set's link opens on its puzzles, and a hand-in's on the results. */
const viewOf = ({ kind }: LinkContents, link?: string): [SetView, string | undefined] =>
  kind === "hand-in" ? ["results", link] : ["puzzles", undefined];

class Workspace {
  screen: Screen = { name: "loading" };
  #drafts = new Drafts((puzzle) => this.#release(puzzle));
  #address = new Address();
  /** Aborts when the user goes elsewhere, so that a slow navigation gives way to a later one. */
  #navigation = new AbortController();
  /** Aborts when another screen is shown. */
  #showing = new AbortController();
  /** While a link opens, the address stays as the user gave it. */
  #isOpening = false;

  constructor() {
    // This also fires when a second link is pasted into the same tab.
    addEventListener("popstate", () => this.route());
    on("connected", () => this.#dropStarters());
    on("day", () => this.#turnDay());
  }

  /** The puzzle on the board. */
  get current() {
    return this.screen.name === "board" ? this.screen.puzzle : undefined;
  }

  /** What fills in for anything that a pasted text leaves out, while there is a board. */
  get setup() {
    return this.current?.session.info.setup;
  }

  get rules() {
    return this.screen.name === "code" ? this.screen.rules : this.current?.rules;
  }

  /** Opens what the address and its history entry hold. */
  async route() {
    const { entry } = this.#address;
    const route = routeOf(entry.link ?? "");
    const signal = this.#depart();
    // The old puzzle stays on screen meanwhile, and may be playing.
    this.#isOpening = true;
    try {
      if (route.name === "code") await this.#showCode(route.rules, signal);
      else if (route.name === "play" || route.name === "learn") this.#show({ name: route.name });
      else if (route.name === "daily" || route.name === "endless") await this.#showSeriesPuzzle(route, entry, signal);
      else if (entry.view) await this.#showSavedSet(entry, entry.view, signal);
      else await this.#showEntry(entry, signal);
    } catch (error) {
      const message = isCanceled(error) ? { kind: "page.canceled" } : asMessage(error);
      if (!signal.aborted) this.#show({ name: "failure", message });
    }
  }

  /** Goes to the Code screen. */
  async goToCode(rules = this.rules) {
    if (this.screen.name === "code" && rules === this.screen.rules) return Dialog.current?.close();
    this.#address.push(rules ? `debug&rules=${rules}` : "debug");
    await this.route();
  }

  /**
   * Follows a link within the page. A damaged one is refused first, so the drawing stays in view.
   * @param game The code of a game to go on with, where the link only names its puzzle.
   */
  async followLink(text: string, game?: string) {
    const fragment = text.slice(text.indexOf("#") + 1).trim();
    const { signal } = this.#navigation;
    if (["link", "home"].includes(routeOf(fragment).name)) {
      const linked = await run("readLink", [text], { signal });
      if (linked.kind === "puzzle") return this.openLink(linked.link);
      const set = await OpenSet.ofLink(linked);
      signal.throwIfAborted();
      return this.goToSet(set, ...viewOf(linked, text));
    }
    this.#address.push(fragment, { game });
    await this.route();
  }

  /** Shows a packed link, and leaves the drafts alone. Resolves to its puzzle, unless the user has gone elsewhere. */
  async openLink(link: Uint8Array, place?: SetPlace) {
    const signal = this.#depart();
    const [puzzle, code] = await Promise.all([OpenPuzzle.open(link), runOn("encode", link)]);
    if (signal.aborted) return puzzle.session.close();
    this.#address.push(code, { set: place?.set.id, index: place?.index });
    puzzle.joinSet(place);
    await this.#showLink(puzzle, link, "", signal);
    return signal.aborted ? undefined : puzzle;
  }

  /**
   * Goes to the screen of a set. The path's is Play.
   * @param handIns A text with links to add to the set's results.
   */
  async goToSet(set: OpenSet, view: SetView = "puzzles", handIns?: string) {
    if (set.isPath) return void (await this.followLink("play"));
    const signal = this.#depart();
    this.#address.push("");
    this.#showSet(set, view, handIns, signal);
  }

  /** Goes to the user's own drawing under some rules, or to one draft. By default it is the newest drawing. */
  async goToDrawing(rules?: Rules, draftId?: string) {
    const signal = this.#depart();
    rules ??= await rulesNamed(settings.rules);
    const puzzle = (draftId && (await this.#drafts.withId(draftId))) || (await this.#drafts.forRules(rules));
    signal.throwIfAborted();
    if (puzzle !== this.current || puzzle.session.state.isInGame) {
      this.#address.push(puzzle);
      this.#show({ name: "board", puzzle });
      this.edit();
      changeSettings({ rules });
    }
    return puzzle;
  }

  /** Puts a packed puzzle in place of the drawing for its rules, where Undo takes it back. Resolves once it is safe. */
  async importPuzzle(packed: Uint8Array, rules: Rules) {
    const puzzle = await this.goToDrawing(rules);
    const { signal } = this.#navigation;
    dismissNotice();
    puzzle.session.apply((handle) => handle.replace(packed), "imported", packed);
    await puzzle.code();
    signal.throwIfAborted();
    return puzzle.session;
  }

  /** Goes back to drawing on the current puzzle, without what a link had to say about it. */
  edit() {
    this.current?.session.act((handle) => {
      handle.startEditing();
      handle.resetDisplay();
    });
  }

  /** Starts a game on the current puzzle, or goes on with the user's last one. */
  async play(isPeel: boolean) {
    const puzzle = this.current;
    if (!puzzle || puzzle.session.state.game?.isPeel === isPeel) return;
    const saved = await puzzle.findGame(isPeel);
    puzzle.session.act((handle) => {
      handle.set("marks", undefined);
      handle.play(isPeel, saved);
    });
    await puzzle.session.ready();
    await puzzle.carryOverAssists();
  }

  /** Begins a navigation, and ends any other. */
  #depart() {
    Dialog.current?.close();
    this.#address.stopFollowing();
    this.#navigation.abort();
    this.#navigation = new AbortController();
    this.#isOpening = false;
    return this.#navigation.signal;
  }

  /** Shows the link or the draft of a history entry. If it has neither, shows the newest drawing. */
  async #showEntry(entry: HistoryEntry, signal: AbortSignal) {
    const { link, draft, query = "", rules = settings.rules } = entry;
    const decoded = link ? await run("readLink", [link]) : undefined;
    if (decoded && decoded.kind !== "puzzle") {
      const [view, handIns] = viewOf(decoded, link);
      return this.#showSet(await OpenSet.ofLink(decoded), view, handIns, signal);
    }
    const own = draft ? await this.#drafts.withId(draft) : undefined;
    const place = await placeIn(entry);
    const linked = decoded && (await OpenPuzzle.open(decoded.link));
    const isOwn = own && (!linked || picturesAreEqual(own, linked));
    const puzzle = isOwn ? own : (linked ?? (await this.#drafts.forRules(await rulesNamed(rules))));
    if (signal.aborted || isOwn) linked?.session.close();
    if (signal.aborted) return;
    puzzle.joinSet(place);
    if (isOwn && query) await this.#showLink(puzzle, puzzle.session.handle.picture(), query, signal);
    else await this.#showLink(puzzle, decoded?.link, "", signal);
  }

  /** Shows the set of a history entry. If storage has lost the set, the entry's address may still hold it. */
  async #showSavedSet({ set: id = "", link }: HistoryEntry, view: SetView, signal: AbortSignal) {
    const set = (await OpenSet.withId(id)) ?? (view === "edit" ? OpenSet.create() : undefined);
    if (set) this.#showSet(set, view, undefined, signal);
    else if (link) await this.#showEntry({ link }, signal);
    else throw { kind: "set.gone" };
  }

  #showSet(set: OpenSet, view: SetView, handIns: string | undefined, signal: AbortSignal) {
    if (signal.aborted) return;
    this.#show({ name: "set", set, view, handIns });
    this.#address.showSet(set.id, view);
    // A set gets another id when a change to it is saved as a copy.
    on("change", () => this.#address.entry.set === set.id || this.#address.showSet(set.id, view), signal);
    const showCode = (code: string) => signal.aborted || this.#address.showSet(set.id, view, code);
    // `keep` reports a set that has no code.
    if (view === "puzzles") set.code().then(showCode, () => {});
    set.keep();
  }

  /** Shows a puzzle as a packed link and a query describe it. Without a link, it shows the puzzle for drawing. */
  async #showLink(puzzle: OpenPuzzle, link: Uint8Array | undefined, query: string, signal: AbortSignal) {
    const { session } = puzzle;
    this.#show({ name: "board", puzzle });
    this.#isOpening = true;
    try {
      if (link) await session.show(link, query);
      else this.edit();
      const { game, canUndo, display } = session.state;
      // A link with moves in it shows those. One without leads to the user's own game.
      const saved = game && (await puzzle.findGame(game.isPeel, canUndo ? await puzzle.gameCode() : undefined));
      if (signal.aborted) return;
      this.#isOpening = false;
      puzzle.showsOthersWin = !!game?.isFinished && canUndo && !saved && !puzzle.series;
      if (saved && !session.state.canUndo) session.apply((handle) => handle.play(game.isPeel, saved));
      if (game) await puzzle.carryOverAssists();
      if (display.autoplay) await session.watch((handle) => handle.set("autoplay", undefined));
    } catch (error) {
      session.report(error);
    } finally {
      if (!signal.aborted) this.#isOpening = false;
    }
  }

  /**
   * Shows a daily or an endless puzzle. Its address stays, so that a bookmark of `#daily` is always today's.
   * @param entry What this address showed before, which may have been yesterday's puzzle.
   */
  async #showSeriesPuzzle(route: SeriesRoute, entry: HistoryEntry, signal: AbortSignal) {
    const { puzzle: packed, series } = await makeSeriesPuzzle(route);
    const earlierLink = entry.game ? await linkIn({ code: entry.game }) : undefined;
    const [puzzle, earlier] = await Promise.all([OpenPuzzle.open(packed), earlierLink && OpenPuzzle.open(earlierLink)]);
    const link = earlier && picturesAreEqual(earlier, puzzle) ? earlierLink : undefined;
    earlier?.session.close();
    const query = link ? "" : `mode=play-${(await puzzle.wasPainted()) ? "paint" : "peel"}`;
    if (signal.aborted) return puzzle.session.close();
    puzzle.series = link && entry.isOnTime ? { ...series, isOnTime: true } : series;
    if (series.number) this.#address.rename(series.address);
    await this.#showLink(puzzle, link ?? packed, query, signal);
    // The page may have been closed between the last move and its award.
    if (!signal.aborted) rewardGame(puzzle).catch(showError);
  }

  /** At midnight `#daily` moves on, unless the user has begun. That game stays, under its date. */
  #turnDay() {
    const { series, session } = this.current ?? {};
    if (/&date=/.test(location.hash) || !series?.date) return;
    if (session?.state.game && !session.state.canUndo && !Dialog.current) return void this.route();
    this.#address.rename(series.address);
    notify(say("series.new-day"), { action: html`<a class="button" href="#daily">${say("page.play")}</a>` });
  }

  async #showCode(wanted: string | undefined, signal: AbortSignal) {
    const rules = await rulesNamed(wanted ?? settings.rules);
    if (signal.aborted) return;
    this.#show({ name: "code", rules });
    history.replaceState(null, "", `#debug&rules=${rules}`);
    if (wanted && wanted !== rules) showError({ kind: "debug.unknown-rules", found: wanted.slice(0, 32) });
  }

  #show(screen: Screen) {
    const old = this.current;
    this.screen = screen;
    this.#isOpening = false;
    this.#showing.abort();
    this.#showing = new AbortController();
    if (old !== this.current) old?.session.suspend();
    if (this.current) this.#listenTo(this.current, this.#showing.signal);
    scrollTo(0, 0);
    dismissNotice();
    emit("change");
    this.#release(old);
  }

  #listenTo(puzzle: OpenPuzzle, signal: AbortSignal) {
    const { session } = puzzle;
    session.on("change", () => emit("change"), signal);
    session.on("edit", ({ kind, picture }) => this.#afterEdit(puzzle, kind, picture), signal);
    session.on("move", () => puzzle.saveGame().catch(showError), signal);
    session.on("solved", () => rewardGame(puzzle).catch(showError), signal);
    session.on("screen", () => this.#isOpening || this.#address.follow(puzzle), signal);
    session.on("screen", () => noteAssists(puzzle).catch(showError), signal);
  }

  /** Frees a puzzle's wasm memory, unless it is on screen or is a rule set's drawing. */
  #release(puzzle: OpenPuzzle | undefined) {
    if (puzzle && puzzle !== this.current && !this.#drafts.has(puzzle)) puzzle.session.close();
  }

  /** While the database was slow to open, starting pictures may have stood in for drafts. */
  #dropStarters() {
    const puzzle = this.current;
    const isStarter = puzzle && !puzzle.draft && this.#drafts.has(puzzle);
    this.#drafts.dropStarters();
    if (isStarter && puzzle.session.mode === "draw" && !Dialog.current) {
      history.replaceState({ rules: puzzle.rules }, "", pageAddress());
      this.route();
    }
  }

  #afterEdit(puzzle: OpenPuzzle, kind: EditKind, picture: Uint8Array) {
    this.#isOpening = false;
    if (kind === "title" && !puzzle.draft) return;
    this.#saveEdit(puzzle, kind, picture);
    if (kind === "title") return;
    puzzle.openedFrom = undefined;
    dismissNotice();
    puzzle.session.act((handle) => handle.resetDisplay());
  }

  #saveEdit(puzzle: OpenPuzzle, kind: EditKind, picture: Uint8Array) {
    const wasLink = !this.#drafts.has(puzzle);
    // Saving moves the draft to another id if another tab has changed it.
    const hasMoved = () => puzzle === this.current && puzzle.draft?.id !== this.#address.entry.draft;
    puzzle.saveDraft(kind, picture).then(() => hasMoved() && this.#address.follow(puzzle), showError);
    this.#drafts.adopt(puzzle);
    // Back then returns to the link.
    if (wasLink) this.#address.push(puzzle);
    if (puzzle.session.isLarge) {
      this.#address.forget(puzzle);
      warnOnLeavingUntil(puzzle.code());
    }
    if (settings.rules !== puzzle.rules) changeSettings({ rules: puzzle.rules });
  }
}

export const workspace = new Workspace();
