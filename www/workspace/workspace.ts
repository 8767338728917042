// Which sheet is on the board, and the ways from one to another.
//
// A link opens on a separate sheet, so it never replaces a draft, and becomes a new draft only when it is edited.

import type { Message, Rules } from "#types";
import { isCanceled, run, runOn } from "../core/jobs.ts";
import { asMessage } from "../core/wasm.ts";
import { Dialog } from "../page/dialog.ts";
import { dismissNotice, notify, showError } from "../page/notices.ts";
import { holdUntil, page, remember, say, settings } from "../page/page.ts";
import type { View } from "../page/player-adapter.ts";
import type { EditKind } from "../player/session.ts";
import { h } from "../ui/dom.ts";
import type { Entry } from "./address.ts";
import { Address, optionsOf } from "./address.ts";
import type { Batch } from "./case-list.ts";
import { restoreBatch } from "./case-list.ts";
import { Drafts } from "./drafts.ts";
import { rulesNamed } from "./gallery.ts";
import { isSame, OpenPuzzle } from "./open-puzzle.ts";
import { isSeries, make } from "./series.ts";

/** Fires `series` when a daily or an endless puzzle has opened. */
export class Workspace extends EventTarget {
  current: OpenPuzzle | undefined;
  /** The rule set that the debugger is open for. It takes the board's place. */
  debugged: Rules | undefined;
  #drafts = new Drafts((sheet) => this.#release(sheet));
  #address = new Address();
  /** Aborts when the reader goes elsewhere, so that a slow navigation gives way to a later one. */
  #navigation = new AbortController();
  /** While a link opens, the address stays as the reader gave it. */
  #isOpening = false;
  /** The rules of the sheet before its last edit. */
  #rules: Rules | undefined;

  constructor(readonly view: View) {
    super();
    const on = <Detail>(type: string, react: (sheet: OpenPuzzle, detail: Detail) => unknown) =>
      view.addEventListener(type, (event) => this.current && react(this.current, (event as CustomEvent).detail));
    on("screen", (sheet) => this.#isOpening || this.#address.follow(sheet));
    on<{ kind: EditKind; picture: Uint8Array }>("edit", (sheet, { kind, picture }) =>
      this.#edited(sheet, kind, picture),
    );
    on("move", (sheet) => sheet.saveGame().catch(showError));
    // This also fires when a second link is pasted into the same tab.
    addEventListener("popstate", () => this.route());
    page.addEventListener("connected", () => this.#dropStarters());
    page.addEventListener("day", () => this.#turnDay());
  }

  /** What fills in for anything that a pasted text leaves out, while there is a board. */
  get setup() {
    return this.current?.session.info.setup;
  }

  get rules() {
    return this.debugged ?? this.current?.rules;
  }

  /** Opens what the address and its history entry hold. */
  async route() {
    const { link = "", draft, query, rules = settings.rules, batch: stored } = this.#address.entry;
    const signal = this.#depart();
    // The old sheet stays on screen meanwhile, and may be playing.
    this.#isOpening = true;
    try {
      const options = optionsOf(link);
      if (options.has("debug")) return await this.#showDebugger(options.get("rules")?.toLowerCase(), signal);
      if (isSeries(link)) return await this.#showSeriesPuzzle(link, this.#address.entry, signal);
      const decoded = link ? await run("decode", [link]) : undefined;
      const own = draft ? await this.#drafts.draft(draft) : undefined;
      const batch = stored && (await restoreBatch(stored));
      const visit = decoded && (await OpenPuzzle.open(decoded.link));
      const isOwn = own && (!visit || isSame(own.session.handle.picture(), visit.session.handle.picture()));
      const sheet = isOwn ? own : (visit ?? (await this.#drafts.sheetFor(await rulesNamed(rules))));
      if (signal.aborted || isOwn) visit?.session.close();
      if (signal.aborted) return;
      this.#show(sheet);
      sheet.batch = batch;
      if (isOwn && query) await this.#open(sheet, sheet.session.handle.picture(), signal, query);
      else await this.#open(sheet, decoded?.link, signal);
    } catch (error) {
      if (!signal.aborted) this.#show(undefined, isCanceled(error) ? { kind: "page.canceled" } : asMessage(error));
    }
  }

  /** Goes to the debugger. */
  async debug(rules = this.rules) {
    if (rules && rules === this.debugged) return Dialog.current?.close();
    this.#address.push(rules ? `debug&rules=${rules}` : "debug");
    await this.route();
  }

  /**
   * Follows a link within the page. A damaged one is refused first, so the drawing stays in view.
   * @param game The code of a game to go on with, where the link only names its puzzle.
   */
  async visit(text: string, game?: string) {
    const fragment = text.slice(text.indexOf("#") + 1).trim();
    const { signal } = this.#navigation;
    if (!isSeries(fragment)) return this.exhibit((await run("decode", [text], { signal })).link);
    this.#address.push(fragment, { game });
    await this.route();
  }

  /** Goes to what a visit without a link shows: the reader's newest drawing. */
  async goHome() {
    await this.switchTo(await rulesNamed(settings.rules));
  }

  /** Shows a packed link, beside the drafts. */
  async exhibit(link: Uint8Array, batch?: Batch) {
    const signal = this.#depart();
    const [sheet, code] = await Promise.all([OpenPuzzle.open(link), runOn("encode", link)]);
    if (signal.aborted) return sheet.session.close();
    this.#address.push(code);
    this.#show(sheet);
    sheet.batch = batch;
    await this.#open(sheet, link, signal);
    if (batch && !signal.aborted) this.#address.follow(sheet);
  }

  /** Goes to the reader's own drawing under some rules, or to one draft. */
  async switchTo(rules: Rules, id?: string) {
    const signal = this.#depart();
    const sheet = (id && (await this.#drafts.draft(id))) || (await this.#drafts.sheetFor(rules));
    signal.throwIfAborted();
    if (sheet !== this.current || sheet.session.state.isInGame) {
      this.#address.push(sheet);
      this.#show(sheet);
      this.draw();
      remember({ rules });
    }
    return sheet;
  }

  /**
   * Puts a puzzle in place of the drawing for its rules, where Undo takes it back. Resolves once it is safe.
   * @param batch The cases that it is one of.
   */
  async adopt(puzzle: Uint8Array, rules: Rules, batch?: Batch) {
    const sheet = await this.switchTo(rules);
    const { signal } = this.#navigation;
    dismissNotice();
    sheet.replace(puzzle, batch);
    await sheet.code();
    signal.throwIfAborted();
    return sheet.session;
  }

  /** Goes back to drawing on the current puzzle, without what a link had to say about it. */
  draw() {
    this.view.session.act((handle) => {
      handle.startEditing();
      handle.resetDisplay();
    });
  }

  /** Starts a game on the current puzzle, or goes on with the reader's last. */
  async play(isPeel: boolean) {
    const sheet = this.current;
    if (!sheet || sheet.session.state.game?.isPeel === isPeel) return;
    const saved = await sheet.findGame(isPeel);
    sheet.session.act((handle) => {
      handle.set("marks", undefined);
      handle.play(isPeel, saved);
    });
    await sheet.session.ready();
    await sheet.carryHelp();
  }

  #depart() {
    Dialog.current?.close();
    this.#address.rest();
    this.#navigation.abort();
    this.#navigation = new AbortController();
    this.#isOpening = false;
    return this.#navigation.signal;
  }

  /** Shows what a link holds, with a query laid over it, on the sheet of its puzzle. */
  async #open(sheet: OpenPuzzle, link: Uint8Array | undefined, signal: AbortSignal, query = "") {
    const { session } = sheet;
    this.#isOpening = true;
    try {
      if (link) session.apply((handle) => handle.show(link, query));
      else this.draw();
      await session.ready();
      const { game, canUndo, display } = session.state;
      // A link with moves in it shows those. One without leads to the reader's own game.
      const saved = game && (await sheet.findGame(game.isPeel, canUndo ? await sheet.gameCode() : undefined));
      if (signal.aborted) return;
      this.#isOpening = false;
      sheet.showsOthersWin = !!game?.isFinished && canUndo && !saved && !sheet.series;
      if (saved && !session.state.canUndo) session.apply((handle) => handle.play(game.isPeel, saved));
      if (game) await sheet.carryHelp();
      if (display.autoplay) await session.watch((handle) => handle.set("autoplay", undefined));
    } catch (error) {
      session.report(error);
    } finally {
      if (!signal.aborted) this.#isOpening = false;
    }
  }

  /**
   * Shows a daily or an endless puzzle. Its address stays, so that a bookmark of `#daily` is always today's.
   * @param entry What it showed before, which may have been yesterday's.
   */
  async #showSeriesPuzzle(address: string, { game, isOnTime }: Entry, signal: AbortSignal) {
    const { puzzle, series } = await make(address);
    const earlier = game ? await run("decode", [game]).catch(() => undefined) : undefined;
    const [sheet, before] = await Promise.all([OpenPuzzle.open(puzzle), earlier && OpenPuzzle.open(earlier.link)]);
    const link = before && isSame(before.session.handle.picture(), puzzle) ? earlier?.link : undefined;
    before?.session.close();
    const query = link ? "" : `mode=play-${(await sheet.wasPainted()) ? "paint" : "peel"}`;
    if (signal.aborted) return sheet.session.close();
    sheet.series = link && isOnTime ? { ...series, isOnTime } : series;
    if (series.number) this.#address.rename(series.address);
    this.#show(sheet);
    await this.#open(sheet, link ?? puzzle, signal, query);
    if (!signal.aborted) this.dispatchEvent(new Event("issue"));
  }

  /** At midnight `#daily` moves on, unless the reader has begun: that game stays, under its date. */
  #turnDay() {
    const { series, session } = this.current ?? {};
    if (/&date=/.test(location.hash) || !series?.date) return;
    if (session?.state.game && !session.state.canUndo && !Dialog.current) return void this.route();
    this.#address.rename(series.address);
    notify(say("series.new-day"), { action: h("a.button", { href: "#daily" }, say("page.door-play")) });
  }

  async #showDebugger(wanted: string | undefined, signal: AbortSignal) {
    const rules = await rulesNamed(wanted ?? settings.rules);
    if (signal.aborted) return;
    this.#show(undefined, undefined, rules);
    history.replaceState(null, "", `#debug&rules=${rules}`);
    if (wanted && wanted !== rules) showError({ kind: "debug.unknown-rules", found: wanted.slice(0, 32) });
  }

  #show(sheet: OpenPuzzle | undefined, failure?: Message, debugged?: Rules) {
    const old = this.current;
    [this.current, this.#rules, this.debugged] = [sheet, sheet?.rules, debugged];
    this.#isOpening = false;
    scrollTo(0, 0);
    dismissNotice();
    this.view.show(sheet?.session, failure);
    this.view.dispatchEvent(new Event("change"));
    this.#release(old);
  }

  /** Frees a sheet that is neither shown nor anybody's own. */
  #release(sheet: OpenPuzzle | undefined) {
    if (sheet && sheet !== this.current && !this.#drafts.has(sheet)) sheet.session.close();
  }

  /** Starting pictures may only have stood in for drafts, while the database was slow to open. */
  #dropStarters() {
    const sheet = this.current;
    const isStarter = sheet && !sheet.draft && this.#drafts.has(sheet);
    this.#drafts.dropStarters();
    if (isStarter && sheet.session.mode === "draw" && !Dialog.current) {
      history.replaceState({ rules: sheet.rules }, "", location.pathname + location.search);
      this.route();
    }
  }

  #edited(sheet: OpenPuzzle, kind: EditKind, picture: Uint8Array) {
    const [rules, isVisit] = [this.#rules ?? sheet.rules, !this.#drafts.has(sheet)];
    [this.#rules, this.#isOpening] = [sheet.rules, false];
    if (kind === "title" && !sheet.draft) return;
    if (rules !== sheet.rules) {
      // It has moved to another rule set, which has a drawing of its own. There it is a visitor, like a link.
      if (!isVisit) this.#drafts.forget(rules);
      sheet.draft = undefined;
      this.#address.push(sheet);
    } else {
      const saving = sheet.saveDraft(kind, picture).catch(showError);
      // Saving may move the draft, if another tab has changed it.
      saving.then(
        () => sheet === this.current && sheet.draft?.id !== this.#address.entry.draft && this.#address.follow(sheet),
      );
      this.#drafts.claim(sheet);
      // Back then returns to the link.
      if (isVisit) this.#address.push(sheet);
      if (sheet.session.isLarge) {
        this.#address.forget(sheet);
        holdUntil(sheet.code());
      }
      if (settings.rules !== rules) remember({ rules });
    }
    if (kind === "title") return;
    sheet.batch = undefined;
    dismissNotice();
    sheet.session.act((handle) => handle.resetDisplay());
  }
}
