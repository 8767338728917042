// Which puzzle is on the board, and how that follows the address and the address follows it.
//
// Each rule set has a sheet of the reader's own. A link opens on a separate sheet, so it never replaces a draft,
// and becomes a new draft only when it is edited.

import { run } from "../core/jobs.js";
import { asMessage } from "../core/wasm.js";
import { isPlain, optionsOf, readOptions, readPace, readPresentation } from "../player/attributes.js";
import { starter } from "./collection.js";
import { complain, dismissNotice, notify, remember, say, settings } from "./page.js";
import { Sheet } from "./sheet.js";
import { drafts, newId, saveProgress } from "./store.js";
import { closeDialog } from "./widgets.js";

/** @typedef {import("#types").Rules} Rules */

/** @type {Rules[]} */
export const RULES = ["bichrome", "bigbrush", "stamp", "triminoes"];
/** Longer links get cut by chat apps and refused by some servers. */
export const LONGEST_CODE = 2000;
/** Milliseconds between rewrites of the address. Safari throws if they come much faster. */
const ADDRESS_PAUSE = 350;

export class Workspace {
  /** @type {Sheet | undefined} */
  sheet;
  /** Stands in for the rule above the board, until the next edit. @type {{ text: import("#types").Message, tone: string } | undefined} */
  remark;
  /** @type {Map<Rules, Sheet>} */
  #own = new Map();
  /** Counts navigations, so that a slow one gives way to a later one. */
  #turn = 0;
  #timer = 0;

  /** @param {import("../player/view.js").View} view */
  constructor(view) {
    this.view = view;
    view.addEventListener("edit", (event) => this.#edited(/** @type {CustomEvent} */ (event).detail.isWhole));
    view.addEventListener("move", () => this.sheet?.saveGame().catch(complain));
    view.addEventListener("solved", () => {
      const id = this.sheet?.options.get("gallery");
      if (id) saveProgress({ id: `solved:${id}` });
    });
    // This also fires when a second link is pasted into the same tab.
    addEventListener("popstate", () => this.route());
  }

  /** Opens what the address and its history entry name. */
  async route() {
    const fragment = location.hash.slice(1);
    const id = history.state?.draft;
    const rules = RULES.find((rules) => rules === (history.state?.rules ?? settings.rules)) ?? "bigbrush";
    const turn = this.#depart();
    try {
      const own = id ? await this.#draft(id) : undefined;
      const link = own || !fragment ? undefined : await run("decode", [fragment]);
      const sheet = own ?? (link ? await Sheet.open(link.puzzle) : await this.#ownSheet(rules));
      if (turn !== this.#turn) return this.#release(sheet);
      this.#show(sheet);
      await this.#present(optionsOf(fragment), link?.moves).catch(sheet.session.report);
    } catch (error) {
      if (turn === this.#turn) this.#show(undefined, asMessage(error));
    }
  }

  #depart() {
    closeDialog();
    clearTimeout(this.#timer);
    return ++this.#turn;
  }

  /** Follows a link within the page. @param {string} fragment */
  visit(fragment) {
    history.pushState(null, "", `#${fragment}`);
    return this.route();
  }

  /** Goes to the reader's own drawing under some rules, or to one draft. @param {Rules} rules @param {string} [id] */
  async switchTo(rules, id) {
    const turn = this.#depart();
    const sheet = (id && (await this.#draft(id))) || (await this.#ownSheet(rules));
    if (turn !== this.#turn || (sheet === this.sheet && !sheet.session.game)) return;
    history.pushState({ draft: sheet.place?.id, rules }, "", location.pathname + location.search);
    this.#show(sheet);
    await this.#present(new URLSearchParams(), null);
    remember({ rules });
    this.#follow(0);
  }

  /** Puts a puzzle in place of the drawing for its rules, where Undo takes it back. @param {Uint32Array} puzzle @param {Rules} rules */
  async adopt(puzzle, rules) {
    await this.switchTo(rules);
    const { session } = this.view;
    session.board.fit();
    session.edit((board) => board.replace(puzzle), { isWhole: true });
    return session;
  }

  /** Shows a puzzle that has no link, beside the drafts. @param {Uint32Array} puzzle @param {URLSearchParams} options @param {Uint32Array | undefined} moves @param {Workspace["remark"]} remark */
  async exhibit(puzzle, options, moves, remark) {
    this.#depart();
    history.pushState(null, "", location.pathname + location.search);
    this.#show(await Sheet.open(puzzle));
    this.remark = remark;
    await this.#present(options, moves);
    this.#follow(0, moves);
  }

  /** Starts a game on the current puzzle, or with no mode goes back to drawing. @param {string} [mode] */
  async play(mode) {
    const options = new URLSearchParams(mode ? this.sheet?.options : undefined);
    for (const name of ["step", "moves", "marks", "plan", "result"]) options.delete(name);
    if (mode) options.set("mode", mode);
    this.remark = undefined;
    await this.#present(options, null);
    this.#follow(0);
  }

  /** @param {URLSearchParams} options @param {Uint32Array | null | undefined} carried */
  async #present(options, carried) {
    const sheet = /** @type {Sheet} */ (this.sheet);
    const { session } = sheet;
    const get = (/** @type {string} */ name) => options.get(name);
    sheet.options = options;
    session.game = undefined;
    session.draw();
    this.view.configure({ ...readOptions(get), editable: true, controls: true });
    Object.assign(session.playback, readPace(get));
    session.board.mark(get("marks") ?? "");
    const presentation = readPresentation(get, session.board, carried);
    if (isPlain(presentation)) return session.emit();
    const isGame = presentation.mode?.startsWith("play");
    // The reader's own progress is newer than the moves in the link that they opened.
    if (isGame) presentation.moves = (await sheet.savedGame(presentation.mode === "play-peel")) ?? presentation.moves;
    if (sheet !== this.sheet) return;
    await session.present(presentation);
    if (!isGame) session.seekOffers().catch(session.report);
  }

  /** @param {Sheet | undefined} sheet @param {import("#types").Message} [failure] */
  #show(sheet, failure) {
    const old = this.sheet;
    [this.sheet, this.remark] = [sheet, undefined];
    scrollTo(0, 0);
    dismissNotice();
    this.view.show(sheet?.session, failure);
    this.view.dispatchEvent(new Event("change"));
    this.#release(old);
  }

  /** Frees a sheet that is neither shown nor anybody's own. @param {Sheet | undefined} sheet */
  #release(sheet) {
    if (sheet && sheet !== this.sheet && ![...this.#own.values()].includes(sheet)) sheet.session.board.free();
  }

  /** @param {Sheet} sheet */
  #claim(sheet) {
    const old = this.#own.get(sheet.rules);
    for (const [rules, own] of this.#own) if (own === sheet) this.#own.delete(rules);
    this.#own.set(sheet.rules, sheet);
    this.#release(old);
    return sheet;
  }

  /** @param {string} id */
  async #draft(id) {
    const open = [...this.#own.values()].find((sheet) => sheet.place?.id === id);
    return open ?? this.#restore((await drafts()).find((draft) => draft.id === id));
  }

  /** A draft that cannot be read is reported, and left as it is. @param {import("./store.js").Draft | undefined} draft */
  async #restore(draft) {
    const link =
      draft &&
      (await run("decode", [String(draft.code)]).catch((error) => {
        if (!error.kind.startsWith("link.")) throw error;
        notify(say("page.draft-unreadable"), { isError: true });
      }));
    return link ? this.#claim(await Sheet.open(link.puzzle, { id: draft.id, saved: draft.code })) : undefined;
  }

  /** @param {Rules} rules */
  async #ownSheet(rules) {
    const own = this.#own.get(rules) ?? (await this.#restore((await drafts()).find((draft) => draft.rules === rules)));
    return own ?? this.#claim(await Sheet.open(await starter(rules), { id: newId() }));
  }

  /** @param {boolean} isWhole */
  #edited(isWhole) {
    const sheet = /** @type {Sheet} */ (this.sheet);
    // Back then returns to the link.
    if (!sheet.place) history.pushState(null, "", location.href);
    [sheet.options, this.remark] = [new URLSearchParams(), undefined];
    this.view.configure({ par: undefined, exercise: false, hints: true, caption: undefined });
    sheet.save(isWhole).then(() => sheet === this.sheet && this.#follow(ADDRESS_PAUSE), complain);
    this.#claim(sheet);
    if (history.state?.draft !== sheet.place?.id)
      history.replaceState({ draft: sheet.place?.id, rules: sheet.rules }, "", location.href.split("&")[0]);
    if (settings.rules !== sheet.rules) remember({ rules: sheet.rules });
  }

  /** Rewrites the address for the sheet as it is now. @param {number} delay @param {Uint32Array | null} [moves] */
  #follow(delay, moves) {
    const sheet = /** @type {Sheet} */ (this.sheet);
    const turn = this.#turn;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(async () => {
      const code = await (moves ? run("encode", [sheet.session.packed, moves]) : sheet.code()).catch(() => "");
      if (turn !== this.#turn || !code) return;
      const fragment = code.length < LONGEST_CODE ? `#${[code, `${sheet.options}`].filter(Boolean).join("&")}` : "";
      history.replaceState(
        sheet.place ? { draft: sheet.place.id, rules: sheet.rules } : null,
        "",
        location.pathname + location.search + fragment,
      );
    }, delay);
  }
}
