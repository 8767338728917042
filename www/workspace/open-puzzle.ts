import { coalesce } from "../core/coalesce.js";
import { run, runOn } from "../core/jobs.ts";
import { say } from "../page/settings.ts";
import { type EditKind, Session } from "../player/session.ts";
import { areEqual } from "../ui/equal.ts";
import { today } from "./calendar.ts";
import { entryWith, type GalleryEntry, galleryEntries } from "./gallery.ts";
import { OpenSet, type SetPlace } from "./open-set.ts";
import { PlanSearch } from "./plan-search.ts";
import { hasSeenSolution } from "./seen-solutions.ts";
import { nameSeriesPuzzle, type SeriesPuzzle } from "./series.ts";
import { newId, type RecordRef, type SavedRecord, save, savedProgress } from "./store.ts";

/** The packed link in a saved record, or nothing if the record cannot be read. */
export const linkIn = ({ code }: Pick<SavedRecord, "code">) =>
  run("decode", [String(code)]).then(
    ({ link }) => link,
    () => undefined,
  );

/** A puzzle that is open in the playground: its session, and the draft and the game that it is saved as. */
export class OpenPuzzle {
  /** Missing until the puzzle is edited, so also while it only shows somebody's link. */
  draft: RecordRef | undefined;
  /** The set that it was opened from, unless that is the path. */
  openedFrom: SetPlace | undefined;
  /** Which daily or endless puzzle it is. */
  series: SeriesPuzzle | undefined;
  /** The gallery's entry with the same picture. */
  galleryEntry: GalleryEntry | undefined;
  /** Whether it was opened on a finished game that is not among the user's own. */
  showsOthersWin = false;
  readonly openedOn = today();
  readonly planSearch: PlanSearch;

  /** Whether the next picture may overwrite the draft, since one click would make the draft again. */
  #isDisposable = false;
  /** Pictures that are still to be saved. */
  #unsavedDrafts = new Map<RecordRef, { picture: Uint8Array; rules: string }>();
  /** Where the game is saved. `name` is the start of the id, which says what game it is. */
  #game: { name: string; ref: RecordRef } | undefined;
  /** The name and the code of the game, as it was after the last move. */
  #unsavedGame: Promise<[string, string]> | undefined;
  /** The code of the picture, and the length of the packed picture. */
  #encoded: { length: number; code: Promise<string> } | undefined;

  /** Shows the picture of a packed puzzle or link. */
  static async open(packed: Uint8Array, draft?: RecordRef) {
    const [gallery, path] = await Promise.all([galleryEntries(), OpenSet.path()]);
    return Object.assign(new OpenPuzzle(await Session.open(packed), gallery, path), { draft });
  }

  private constructor(
    readonly session: Session,
    gallery: GalleryEntry[],
    private readonly path: OpenSet,
  ) {
    this.planSearch = new PlanSearch(session);
    session.isAlwaysEditable = true;
    // The first stroke should show on white and on black.
    session.color = Math.min(3, session.info.can.colors ?? 3);
    this.galleryEntry = session.isLarge ? undefined : entryWith(gallery, session.handle.picture());
    session.on("edit", ({ picture }) => {
      this.#encoded = undefined;
      this.galleryEntry = entryWith(gallery, picture);
    });
  }

  get rules() {
    return this.session.info.setup.rules;
  }

  /** The puzzle of the path that is being played, or whose result is shown. */
  get playedEntry() {
    const { isInGame, replay } = this.session.state;
    return isInGame || replay?.result ? this.galleryEntry : undefined;
  }

  /** Notes which set the puzzle was opened from, unless an edit of the set has put another puzzle in that place. */
  joinSet(place: SetPlace | undefined) {
    const entry = place?.set.entries[place.index];
    this.openedFrom = entry && areEqual(entry.puzzle, this.session.handle.picture()) ? place : undefined;
    this.openedFrom?.set.keep();
  }

  /** Its place in a set, while it is played or watched as the set asks. Any game of a gallery puzzle is on the path. */
  get place(): SetPlace | undefined {
    const { openedFrom, path, galleryEntry, series } = this;
    const { isInGame } = this.session.state;
    if (openedFrom && isInGame === (openedFrom.set.entries[openedFrom.index].way !== "watch")) return openedFrom;
    if (!isInGame || !galleryEntry || series) return undefined;
    return { set: path, index: path.entries.findIndex(({ gallery }) => gallery === galleryEntry) };
  }

  /** Whether it is a game of a set other than the path. Such a game is played as its set says, and is handed in. */
  get isSetGame() {
    return this.session.state.isInGame && this.place?.set.isPath === false;
  }

  /** The entry at that place. */
  get setEntry() {
    const { place } = this;
    return place?.set.entries[place.index];
  }

  /** What the puzzle is called, if anything. */
  get title() {
    if (this.series) return nameSeriesPuzzle(this.series.address);
    const entry = this.openedFrom ? this.galleryEntry : this.playedEntry;
    if (entry) return say(`gallery.${entry.id}`);
    return this.session.isUsable ? this.session.handle.title() : "";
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
  get inputCases() {
    const { place, setEntry } = this;
    if (!place?.set.isTemporary) return [this.session.handle.picture()];
    return place.set.entries.filter(({ input }) => input === setEntry?.input).map(({ puzzle }) => puzzle);
  }

  /** The code of the picture. `picture` is the packed picture, if that is at hand. */
  code(picture?: Uint8Array) {
    if (!this.#encoded) {
      picture ??= this.session.handle.picture();
      this.#encoded = { length: picture.length, code: runOn("encode", picture) };
    }
    return this.#encoded.code;
  }

  /** The code of what is shown. */
  screenCode() {
    const link = this.session.handle.link();
    return link.length === this.#encoded?.length ? this.#encoded.code : runOn("encode", link);
  }

  /** The code of the game, however that is being looked at. */
  gameCode() {
    return runOn("encode", this.session.handle.share("game"));
  }

  /** Saves an edit. One that wipes out work starts a new draft, and leaves the old one. */
  saveDraft(kind: EditKind, picture: Uint8Array) {
    const wipesOut = kind === "imported" || kind === "disposable";
    if (!this.draft || (wipesOut && !this.#isDisposable)) this.draft = { id: newId() };
    this.#isDisposable = kind === "disposable";
    this.#unsavedDrafts.set(this.draft, { picture, rules: this.rules });
    return this.#writeDrafts();
  }

  #writeDrafts = coalesce(async () => {
    for (const [ref, { picture, rules }] of this.#unsavedDrafts) {
      this.#unsavedDrafts.delete(ref);
      const code = await (ref === this.draft ? this.code(picture) : runOn("encode", picture));
      await save("drafts", ref, newId(), { code, rules });
    }
  });

  async #gameName(isPeel: boolean) {
    return `${isPeel ? "peel" : "paint"}:${await this.code()}`;
  }

  saveGame() {
    this.#unsavedGame = Promise.all([this.#gameName(this.session.handle.isPeeling()), this.gameCode()]);
    return this.#writeGame();
  }

  #writeGame = coalesce(async () => {
    const [name, code] = (await this.#unsavedGame) ?? ["", ""];
    if (this.#game?.name !== name) this.#game = { name, ref: { id: name } };
    const record = { code, ...(this.series && { address: this.series.address }) };
    await save("progress", this.#game.ref, `${name}:${newId()}`, record);
  });

  /** The user's saved games of this puzzle, painted or peeled, the newest first. */
  async #allGames() {
    const names = await Promise.all([this.#gameName(true), this.#gameName(false)]);
    return (await Promise.all(names.map(savedProgress))).flat().sort((a, b) => (b.updated ?? 0) - (a.updated ?? 0));
  }

  /** Whether the user last played this puzzle by painting it. */
  async wasPainted() {
    return !!(await this.#allGames())[0]?.id.startsWith("paint:");
  }

  /** Counts the help that the user has had with this puzzle, in other games or elsewhere, towards the game on the board. */
  async carryOverAssists() {
    for (const record of await this.#allGames()) {
      const link = await linkIn(record);
      if (link) this.session.act((handle) => handle.addAssists(link));
    }
    if (this.place && (await hasSeenSolution(await this.code()))) this.session.act((handle) => handle.peek());
  }

  /**
   * Takes up a saved game of this puzzle, so that further moves are saved over it. Resolves to its packed link.
   * If the user moves before storage has answered, that game goes on instead.
   * @param code Says which game. Without it, the newest is taken.
   */
  async findGame(isPeel: boolean, code?: string) {
    const lastMove = this.#unsavedGame;
    const name = await this.#gameName(isPeel);
    const record = (await savedProgress(name)).find((game) => code === undefined || game.code === code);
    const link = record && (await linkIn(record));
    if (this.#unsavedGame !== lastMove) return undefined;
    this.#game = link && { name, ref: { id: record.id, saved: record.code } };
    return link;
  }
}
