// One open puzzle: its session, and the draft that it is saved as once it has been edited.

import { run } from "../core/jobs.js";
import { load } from "../core/wasm.js";
import { Session } from "../player/session.js";
import { newId, progress, saveDraft, saveProgress } from "./store.js";

/** Encoding a board above this many cells takes long enough to wait for a pause in the drawing. */
const LARGE = 200 * 200;
const PAUSE = 600;

export class Sheet {
  /** Missing while the sheet is only a visit to somebody's link. @type {{ id: string, saved?: string } | undefined} */
  place;
  /** The options of the link that it was opened by. */
  options = new URLSearchParams();
  /** Whether it holds work that no seed, file or link could bring back. */
  #isHandMade = false;
  #rules;
  /** @type {[Uint32Array, Promise<string>] | undefined} */
  #code;
  #timer = 0;
  #saving = Promise.resolve();

  /** @param {Uint32Array} puzzle @param {Sheet["place"]} [place] */
  static async open(puzzle, place) {
    return new Sheet(new Session(new (await load()).Board(puzzle)), place);
  }

  /** @param {Session} session @param {Sheet["place"]} place */
  constructor(session, place) {
    this.session = session;
    this.place = place;
    this.#rules = this.rules;
    this.#isHandMade = place?.saved !== undefined;
    // The first stroke should show.
    if (this.rules !== "bichrome") session.color = 3;
  }

  get rules() {
    return this.session.info.setup.rules;
  }

  /** The code of the puzzle as it is now, without moves. */
  code() {
    const { packed } = this.session;
    if (this.#code?.[0] !== packed) this.#code = [packed, run("encode", [packed, null])];
    return this.#code[1];
  }

  /**
   * Saves an edit. One that wipes out handiwork, or moves to other rules, starts a new draft and leaves the old one.
   * @param {boolean} isWhole
   * @returns {Promise<void>} Resolves once it is saved, or never if a later edit takes over.
   */
  save(isWhole) {
    const { packed } = this.session;
    const isNew = !this.place || (isWhole && this.#isHandMade) || this.rules !== this.#rules;
    if (isNew) this.place = { id: newId() };
    else clearTimeout(this.#timer);
    this.#isHandMade = !isWhole;
    this.#rules = this.rules;
    const [place, rules] = [/** @type {{ id: string }} */ (this.place), this.rules];
    return new Promise((resolve, reject) => {
      const write = () => {
        const code = packed === this.session.packed ? this.code() : run("encode", [packed, null]);
        this.#saving = this.#saving.then(async () => saveDraft(place, rules, await code)).then(resolve, reject);
      };
      if (packed.length > LARGE) this.#timer = window.setTimeout(write, PAUSE);
      else write();
    });
  }

  /** @param {boolean} isPeel */
  async #gameId(isPeel) {
    return `${isPeel ? "peel" : "paint"}:${await this.code()}`;
  }

  async saveGame() {
    const { game, packed } = this.session;
    if (!game) return;
    const [id, code] = await Promise.all([this.#gameId(game.isPeel), run("encode", [packed, game.moves])]);
    await saveProgress({ id, code });
  }

  /** The moves of an earlier game on this puzzle. A record that cannot be read counts as none. @param {boolean} isPeel */
  async savedGame(isPeel) {
    const record = await progress(await this.#gameId(isPeel && this.session.info.isPicture));
    return typeof record?.code === "string"
      ? run("decode", [record.code]).then(
          ({ moves }) => moves,
          () => null,
        )
      : null;
  }
}
