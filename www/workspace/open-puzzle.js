// One open puzzle: its session, and the draft and the game that it is saved as.

import { coalesce } from "../core/coalesce.js";
import { run, runOn } from "../core/jobs.js";
import { Session } from "../player/session.js";
import { updateCase } from "./batch.js";
import { today } from "./calendar.js";
import { games, newId, save } from "./store.js";

/** @typedef {import("./store.js").Place} Place */
/** @typedef {import("./batch.js").Batch} Batch */

/** @param {Uint8Array} a @param {Uint8Array} b */
export const isSame = (a, b) => a.length === b.length && a.every((byte, at) => byte === b[at]);

export class Sheet {
  /** Missing until the sheet is edited, and while it only visits somebody's link. @type {Place | undefined} */
  draft;
  /** Whether the next picture that takes its place may overwrite the draft, since one click would make it again. */
  isDisposable = false;
  /** @type {Batch | undefined} */
  batch;
  /** The draft that the cases of a batch share, as long as they have no titles. @type {WeakMap<Batch["cases"], Place | undefined>} */
  #sharedDrafts = new WeakMap();
  openedOn = today();
  /** Whether it was opened on a finished game that is not among the reader's own. */
  showsOthersWin = false;
  /** The daily or endless puzzle that it is. @type {import("./series.js").Issue | undefined} */
  issue;
  /** Where the game is saved, and the start of the id that says which game that is. @type {[string, Place] | undefined} */
  #game;
  /** The length of the packed picture, and its code. @type {[number, Promise<string>] | undefined} */
  #code;
  /** Pictures that are still to be saved. @type {Map<Place, { picture: Uint8Array, rules: string }>} */
  #unsaved = new Map();

  /** A sheet that shows the picture of a packed puzzle or link. @param {Uint8Array} packed @param {Place} [draft] */
  static async open(packed, draft) {
    return new Sheet(await Session.open(packed), draft);
  }

  /** @param {Session} session @param {Place | undefined} draft */
  constructor(session, draft) {
    this.session = session;
    this.draft = draft;
    // The first stroke should show.
    session.color = Math.min(3, session.info.can.colors ?? 3);
    session.addEventListener("edit", () => (this.#code = undefined));
  }

  get rules() {
    return this.session.info.setup.rules;
  }

  /** Whether it is a riddle that is still open, whose answer the page must not hand out. */
  get isSecret() {
    const { game } = this.session.state;
    return !!game?.isRiddle && !game.isOver;
  }

  /** Whether it is a game with something left to find, whose solution the page must not hand out. */
  get hidesSolution() {
    const { game } = this.session.state;
    return !!game && !game.isFinished;
  }

  /** The packed puzzles of the judge's input that this one is a case of. */
  get input() {
    const { cases, index } = this.batch ?? { cases: [{ puzzle: this.session.board.picture(), input: 0 }], index: 0 };
    return cases.filter(({ input }) => input === cases[index].input).map(({ puzzle }) => puzzle);
  }

  /** The code of the picture. @param {Uint8Array} [picture] It, packed, if that is at hand. */
  code(picture) {
    if (!this.#code) {
      picture ??= this.session.board.picture();
      this.#code = [picture.length, runOn("encode", picture)];
    }
    return this.#code[1];
  }

  /** The code of what is shown. */
  screenCode() {
    const link = this.session.board.link();
    return link.length === this.#code?.[0] ? this.#code[1] : runOn("encode", link);
  }

  /**
   * Saves an edit. One that wipes out work starts a new draft, and leaves the old one.
   * @param {import("../player/session.js").Extent} extent
   * @param {Uint8Array} picture
   */
  saveDraft(extent, picture) {
    const wipes = extent === "imported" || extent === "disposable";
    if (!this.draft || (wipes && !this.isDisposable)) this.draft = { id: newId() };
    this.isDisposable = extent === "disposable";
    if (extent === "title" && this.batch) {
      if (!this.batch.cases[this.batch.index].draft) this.#sharedDrafts.delete(this.batch.cases);
      updateCase(this.batch, { puzzle: picture, draft: this.draft });
    }
    this.#unsaved.set(this.draft, { picture, rules: this.rules });
    return this.#saveDrafts();
  }

  /** Puts a packed puzzle in the picture's place. @param {Uint8Array} puzzle @param {Batch} [batch] The cases that it is one of. */
  replace(puzzle, batch) {
    const isNextCase = batch && batch.cases === this.batch?.cases;
    if (isNextCase) {
      const { cases, index } = /** @type {Batch} */ (this.batch);
      if (!cases[index].draft) this.#sharedDrafts.set(cases, this.draft);
      this.draft = cases[batch.index].draft ?? this.#sharedDrafts.get(cases);
    }
    this.session.apply((board) => board.replace(puzzle), isNextCase ? "case" : "imported", puzzle);
    this.batch = batch;
  }

  #saveDrafts = coalesce(async () => {
    for (const [place, { picture, rules }] of this.#unsaved) {
      this.#unsaved.delete(place);
      const code = await (place === this.draft ? this.code(picture) : runOn("encode", picture));
      await save("drafts", place, newId(), { code, rules });
    }
  });

  /** @param {boolean} isPeel */
  async #gameName(isPeel) {
    return `${isPeel ? "peel" : "paint"}:${await this.code()}`;
  }

  /** The code of the game, however that is being looked at. */
  gameCode() {
    return runOn("encode", this.session.board.share("game"));
  }

  /** The game as it was after the last move. @type {Promise<[string, string]> | undefined} */
  #unsavedGame;

  saveGame() {
    this.#unsavedGame = Promise.all([this.#gameName(this.session.board.isPeeling()), this.gameCode()]);
    return this.#saveGame();
  }

  #saveGame = coalesce(async () => {
    const [name, code] = (await this.#unsavedGame) ?? ["", ""];
    if (this.#game?.[0] !== name) this.#game = [name, { id: name }];
    await save("progress", this.#game[1], `${name}:${newId()}`, {
      code,
      ...(this.issue && { address: this.issue.address }),
    });
  });

  /** The reader's saved games of this puzzle, painted or peeled, the newest first. */
  async #savedGames() {
    const names = await Promise.all([this.#gameName(true), this.#gameName(false)]);
    return (await Promise.all(names.map(games))).flat().sort((a, b) => (b.updated ?? 0) - (a.updated ?? 0));
  }

  /** Whether the reader last played this puzzle by painting it. */
  async wasPainted() {
    return !!(await this.#savedGames())[0]?.id.startsWith("paint:");
  }

  /** Counts the help that the reader has had in other games of this puzzle towards the one on the board. */
  async carryHelp() {
    for (const { code } of await this.#savedGames()) {
      const decoded = await run("decode", [String(code)]).catch(() => undefined);
      if (decoded) this.session.act((board) => board.addAssists(decoded.link));
    }
  }

  /**
   * Takes up a saved game of this puzzle, so that further moves are saved over it.
   * @param {boolean} isPeel
   * @param {string} [code] Which one. Without it, the newest.
   * @returns {Promise<Uint8Array | undefined>} Its packed link. A record that cannot be read counts as none.
   */
  async findGame(isPeel, code) {
    const name = await this.#gameName(isPeel);
    const record = (await games(name)).find((game) => code === undefined || game.code === code);
    const decoded = record && (await run("decode", [String(record.code)]).catch(() => undefined));
    this.#game = decoded && [name, { id: record.id, saved: record.code }];
    return decoded?.link;
  }
}
