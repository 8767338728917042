// One open puzzle: its session, and the draft and the game that it is saved as.

import { coalesce } from "../core/coalesce.js";
import { run, runOn } from "../core/jobs.ts";
import type { EditKind } from "../player/session.ts";
import { Session } from "../player/session.ts";
import { today } from "./calendar.ts";
import type { Batch } from "./case-list.ts";
import { updateCase } from "./case-list.ts";
import type { SeriesPuzzle } from "./series.ts";
import type { RecordRef } from "./store.ts";
import { games, newId, save } from "./store.ts";

export const isSame = (a: Uint8Array, b: Uint8Array) => a.length === b.length && a.every((byte, at) => byte === b[at]);

export class OpenPuzzle {
  /** Missing until the sheet is edited, and while it only visits somebody's link. */
  draft: RecordRef | undefined;
  /** Whether the next picture that takes its place may overwrite the draft, since one click would make it again. */
  isDisposable = false;
  batch: Batch | undefined;
  /** The draft that the cases of a batch share, as long as they have no titles. */
  #sharedDrafts: WeakMap<Batch["cases"], RecordRef | undefined> = new WeakMap();
  openedOn = today();
  /** Whether it was opened on a finished game that is not among the reader's own. */
  showsOthersWin = false;
  /** The daily or endless puzzle that it is. */
  series: SeriesPuzzle | undefined;
  /** Where the game is saved, and the start of the id that says which game that is. */
  #game: [string, RecordRef] | undefined;
  /** The length of the packed picture, and its code. */
  #code: [number, Promise<string>] | undefined;
  /** Pictures that are still to be saved. */
  #unsaved: Map<RecordRef, { picture: Uint8Array; rules: string }> = new Map();

  /** A sheet that shows the picture of a packed puzzle or link. */
  static async open(packed: Uint8Array, draft?: RecordRef) {
    return new OpenPuzzle(await Session.open(packed), draft);
  }

  constructor(
    readonly session: Session,
    draft: RecordRef | undefined,
  ) {
    this.draft = draft;
    // The first stroke should show.
    session.color = Math.min(3, session.info.can.colors ?? 3);
    session.isAlwaysEditable = true;
    session.on("edit", () => (this.#code = undefined));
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
    const { cases, index } = this.batch ?? { cases: [{ puzzle: this.session.handle.picture(), input: 0 }], index: 0 };
    return cases.filter(({ input }) => input === cases[index].input).map(({ puzzle }) => puzzle);
  }

  /**
   * The code of the picture.
   * @param picture It, packed, if that is at hand.
   */
  code(picture?: Uint8Array) {
    if (!this.#code) {
      picture ??= this.session.handle.picture();
      this.#code = [picture.length, runOn("encode", picture)];
    }
    return this.#code[1];
  }

  /** The code of what is shown. */
  screenCode() {
    const link = this.session.handle.link();
    return link.length === this.#code?.[0] ? this.#code[1] : runOn("encode", link);
  }

  /** Saves an edit. One that wipes out work starts a new draft, and leaves the old one. */
  saveDraft(kind: EditKind, picture: Uint8Array) {
    const wipes = kind === "imported" || kind === "disposable";
    if (!this.draft || (wipes && !this.isDisposable)) this.draft = { id: newId() };
    this.isDisposable = kind === "disposable";
    if (kind === "title" && this.batch) {
      if (!this.batch.cases[this.batch.index].draft) this.#sharedDrafts.delete(this.batch.cases);
      updateCase(this.batch, { puzzle: picture, draft: this.draft });
    }
    this.#unsaved.set(this.draft, { picture, rules: this.rules });
    return this.#saveDrafts();
  }

  /**
   * Puts a packed puzzle in the picture's place.
   * @param batch The cases that it is one of.
   */
  replace(puzzle: Uint8Array, batch?: Batch) {
    const isNextCase = batch && batch.cases === this.batch?.cases;
    if (isNextCase) {
      const { cases, index } = this.batch as Batch;
      if (!cases[index].draft) this.#sharedDrafts.set(cases, this.draft);
      this.draft = cases[batch.index].draft ?? this.#sharedDrafts.get(cases);
    }
    this.session.apply((handle) => handle.replace(puzzle), isNextCase ? "case" : "imported", puzzle);
    this.batch = batch;
  }

  #saveDrafts = coalesce(async () => {
    for (const [place, { picture, rules }] of this.#unsaved) {
      this.#unsaved.delete(place);
      const code = await (place === this.draft ? this.code(picture) : runOn("encode", picture));
      await save("drafts", place, newId(), { code, rules });
    }
  });

  async #gameName(isPeel: boolean) {
    return `${isPeel ? "peel" : "paint"}:${await this.code()}`;
  }

  /** The code of the game, however that is being looked at. */
  gameCode() {
    return runOn("encode", this.session.handle.share("game"));
  }

  /** The game as it was after the last move. */
  #unsavedGame: Promise<[string, string]> | undefined;

  saveGame() {
    this.#unsavedGame = Promise.all([this.#gameName(this.session.handle.isPeeling()), this.gameCode()]);
    return this.#saveGame();
  }

  #saveGame = coalesce(async () => {
    const [name, code] = (await this.#unsavedGame) ?? ["", ""];
    if (this.#game?.[0] !== name) this.#game = [name, { id: name }];
    await save("progress", this.#game[1], `${name}:${newId()}`, {
      code,
      ...(this.series && { address: this.series.address }),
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
      if (decoded) this.session.act((handle) => handle.addAssists(decoded.link));
    }
  }

  /**
   * Takes up a saved game of this puzzle, so that further moves are saved over it.
   * @param code Which one. Without it, the newest.
   * @returns Its packed link. A record that cannot be read counts as none.
   */
  async findGame(isPeel: boolean, code?: string): Promise<Uint8Array | undefined> {
    const name = await this.#gameName(isPeel);
    const record = (await games(name)).find((game) => code === undefined || game.code === code);
    const decoded = record && (await run("decode", [String(record.code)]).catch(() => undefined));
    this.#game = decoded && [name, { id: record.id, saved: record.code }];
    return decoded?.link;
  }
}
