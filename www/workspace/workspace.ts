// Which sheet is on the board, and the ways from one to another.
//
// A link opens on a separate sheet, so it never replaces a draft, and becomes a new draft only when it is edited.

import type { Message, Rules } from "#types";
import { isCanceled, run, runOn } from "../core/jobs.ts";
import { asMessage } from "../core/wasm.ts";
import { Dialog } from "../page/dialog.ts";
import { complain, dismissNotice, notify } from "../page/notices.ts";
import { holdUntil, page, remember, say, settings } from "../page/page.ts";
import type { Extent } from "../player/session.ts";
import type { View } from "../player/view.ts";
import { h } from "../ui/dom.ts";
import type { Entry } from "./address.ts";
import { Address, optionsOf } from "./address.ts";
import type { Batch } from "./batch.ts";
import { restoreBatch } from "./batch.ts";
import { Desk } from "./drafts.ts";
import { rulesNamed } from "./gallery.ts";
import { isSame, Sheet } from "./open-puzzle.ts";
import { isSeries, make } from "./series.ts";

/** Fires `issue` when a daily or an endless puzzle has opened. */
export class Workspace extends EventTarget {
  sheet: Sheet | undefined;
  /** The rule set that the debugger is open for. It takes the board's place. */
  debugged: Rules | undefined;
  #desk = new Desk((sheet) => this.#release(sheet));
  #address = new Address();
  /** Aborts when the reader goes elsewhere, so that a slow navigation gives way to a later one. */
  #navigation = new AbortController();
  /** While a link opens, the address stays as the reader gave it. */
  #isOpening = false;
  /** The rules of the sheet before its last edit. */
  #rules: Rules | undefined;

  constructor(readonly view: View) {
    super();
    const on = <Detail>(type: string, react: (sheet: Sheet, detail: Detail) => unknown) =>
      view.addEventListener(type, (event) => this.sheet && react(this.sheet, (event as CustomEvent).detail));
    on("screen", (sheet) => this.#isOpening || this.#address.follow(sheet));
    on<{ extent: Extent; picture: Uint8Array }>("edit", (sheet, { extent, picture }) =>
      this.#edited(sheet, extent, picture),
    );
    on("move", (sheet) => sheet.saveGame().catch(complain));
    // This also fires when a second link is pasted into the same tab.
    addEventListener("popstate", () => this.route());
    page.addEventListener("connected", () => this.#dropStarters());
    page.addEventListener("day", () => this.#turnDay());
  }

  /** What fills in for anything that a pasted text leaves out, while there is a board. */
  get setup() {
    return this.sheet?.session.info.setup;
  }

  get rules() {
    return this.debugged ?? this.sheet?.rules;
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
      if (isSeries(link)) return await this.#showIssue(link, this.#address.entry, signal);
      const decoded = link ? await run("decode", [link]) : undefined;
      const own = draft ? await this.#desk.draft(draft) : undefined;
      const batch = stored && (await restoreBatch(stored));
      const visit = decoded && (await Sheet.open(decoded.link));
      const isOwn = own && (!visit || isSame(own.session.board.picture(), visit.session.board.picture()));
      const sheet = isOwn ? own : (visit ?? (await this.#desk.sheetFor(await rulesNamed(rules))));
      if (signal.aborted || isOwn) visit?.session.close();
      if (signal.aborted) return;
      this.#show(sheet);
      sheet.batch = batch;
      if (isOwn && query) await this.#open(sheet, sheet.session.board.picture(), signal, query);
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
    const [sheet, code] = await Promise.all([Sheet.open(link), runOn("encode", link)]);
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
    const sheet = (id && (await this.#desk.draft(id))) || (await this.#desk.sheetFor(rules));
    signal.throwIfAborted();
    if (sheet !== this.sheet || sheet.session.state.isInGame) {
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
    this.view.session.act((board) => {
      board.startEditing();
      board.resetDisplay();
    });
  }

  /** Starts a game on the current puzzle, or goes on with the reader's last. */
  async play(isPeel: boolean) {
    const { sheet } = this;
    if (!sheet || sheet.session.state.game?.isPeel === isPeel) return;
    const saved = await sheet.findGame(isPeel);
    sheet.session.act((board) => {
      board.set("marks", undefined);
      board.play(isPeel, saved);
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
  async #open(sheet: Sheet, link: Uint8Array | undefined, signal: AbortSignal, query = "") {
    const { session } = sheet;
    this.#isOpening = true;
    try {
      if (link) session.apply((board) => board.show(link, query));
      else this.draw();
      await session.ready();
      const { game, canUndo, display } = session.state;
      // A link with moves in it shows those. One without leads to the reader's own game.
      const saved = game && (await sheet.findGame(game.isPeel, canUndo ? await sheet.gameCode() : undefined));
      if (signal.aborted) return;
      this.#isOpening = false;
      sheet.showsOthersWin = !!game?.isFinished && canUndo && !saved && !sheet.issue;
      if (saved && !session.state.canUndo) session.apply((board) => board.play(game.isPeel, saved));
      if (game) await sheet.carryHelp();
      if (display.autoplay) await session.watch((board) => board.set("autoplay", undefined));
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
  async #showIssue(address: string, { game, isOnTime }: Entry, signal: AbortSignal) {
    const { puzzle, issue } = await make(address);
    const earlier = game ? await run("decode", [game]).catch(() => undefined) : undefined;
    const [sheet, before] = await Promise.all([Sheet.open(puzzle), earlier && Sheet.open(earlier.link)]);
    const link = before && isSame(before.session.board.picture(), puzzle) ? earlier?.link : undefined;
    before?.session.close();
    const query = link ? "" : `mode=play-${(await sheet.wasPainted()) ? "paint" : "peel"}`;
    if (signal.aborted) return sheet.session.close();
    sheet.issue = link && isOnTime ? { ...issue, isOnTime } : issue;
    if (issue.number) this.#address.rename(issue.address);
    this.#show(sheet);
    await this.#open(sheet, link ?? puzzle, signal, query);
    if (!signal.aborted) this.dispatchEvent(new Event("issue"));
  }

  /** At midnight `#daily` moves on, unless the reader has begun: that game stays, under its date. */
  #turnDay() {
    const { issue, session } = this.sheet ?? {};
    if (/&date=/.test(location.hash) || !issue?.date) return;
    if (session?.state.game && !session.state.canUndo && !Dialog.current) return void this.route();
    this.#address.rename(issue.address);
    notify(say("series.new-day"), { action: h("a.button", { href: "#daily" }, say("page.door-play")) });
  }

  async #showDebugger(wanted: string | undefined, signal: AbortSignal) {
    const rules = await rulesNamed(wanted ?? settings.rules);
    if (signal.aborted) return;
    this.#show(undefined, undefined, rules);
    history.replaceState(null, "", `#debug&rules=${rules}`);
    if (wanted && wanted !== rules) complain({ kind: "debug.unknown-rules", found: wanted.slice(0, 32) });
  }

  #show(sheet: Sheet | undefined, failure?: Message, debugged?: Rules) {
    const old = this.sheet;
    [this.sheet, this.#rules, this.debugged] = [sheet, sheet?.rules, debugged];
    this.#isOpening = false;
    scrollTo(0, 0);
    dismissNotice();
    this.view.show(sheet?.session, failure);
    this.view.dispatchEvent(new Event("change"));
    this.#release(old);
  }

  /** Frees a sheet that is neither shown nor anybody's own. */
  #release(sheet: Sheet | undefined) {
    if (sheet && sheet !== this.sheet && !this.#desk.has(sheet)) sheet.session.close();
  }

  /** Starting pictures may only have stood in for drafts, while the database was slow to open. */
  #dropStarters() {
    const { sheet } = this;
    const isStarter = sheet && !sheet.draft && this.#desk.has(sheet);
    this.#desk.dropStarters();
    if (isStarter && sheet.session.mode === "draw" && !Dialog.current) {
      history.replaceState({ rules: sheet.rules }, "", location.pathname + location.search);
      this.route();
    }
  }

  #edited(sheet: Sheet, extent: Extent, picture: Uint8Array) {
    const [rules, isVisit] = [this.#rules ?? sheet.rules, !this.#desk.has(sheet)];
    [this.#rules, this.#isOpening] = [sheet.rules, false];
    if (extent === "title" && !sheet.draft) return;
    if (rules !== sheet.rules) {
      // It has moved to another rule set, which has a drawing of its own. There it is a visitor, like a link.
      if (!isVisit) this.#desk.forget(rules);
      sheet.draft = undefined;
      this.#address.push(sheet);
    } else {
      const saving = sheet.saveDraft(extent, picture).catch(complain);
      // Saving may move the draft, if another tab has changed it.
      saving.then(
        () => sheet === this.sheet && sheet.draft?.id !== this.#address.entry.draft && this.#address.follow(sheet),
      );
      this.#desk.claim(sheet);
      // Back then returns to the link.
      if (isVisit) this.#address.push(sheet);
      if (sheet.session.isLarge) {
        this.#address.forget(sheet);
        holdUntil(sheet.code());
      }
      if (settings.rules !== rules) remember({ rules });
    }
    if (extent === "title") return;
    sheet.batch = undefined;
    dismissNotice();
    sheet.session.act((board) => board.resetDisplay());
  }
}
