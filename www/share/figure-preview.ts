import { type Options, queryOf } from "../player/options.ts";
import { Session } from "../player/session.ts";
import type { OpenPuzzle } from "../workspace/open-puzzle.ts";
import { PlanSearch } from "../workspace/plan-search.ts";
import { displayOptionsOf, type FigureForm, fieldsFor, KINDS, showsReplay } from "./figure-form.ts";
import { SavedNotes } from "./saved-notes.ts";

type Position = Pick<Options, "mode" | "step">;

/** The session behind the figure editor's preview. Every output describes it, so all follow whatever is done there. */
export class FigurePreview {
  /** Why the marks, which may be half typed, were refused. The preview keeps the last good ones. */
  refusal: unknown;
  /** Where the replay stands. It is kept while the preview shows a game or the editor. */
  #position: Position;
  /** The kind of figure and the plan on the board. When either changes, the puzzle is shown anew. */
  #shown: { kind: string; isTextbook: boolean } | undefined;

  static async open(puzzle: OpenPuzzle) {
    const session = await Session.open(puzzle.session.handle.picture());
    session.retitle("");
    return new FigurePreview(session, await SavedNotes.open(session.handle.picture()), puzzle);
  }

  private constructor(
    readonly session: Session,
    readonly saved: SavedNotes,
    private readonly puzzle: OpenPuzzle,
  ) {
    const { handle, state, steppableReplay } = puzzle.session;
    // A puzzle that has been neither stepped through nor played starts at its peel.
    this.#position = steppableReplay || state.game?.moves ? {} : { mode: "peel", step: "0" };
    // The snippets carry the proof of a shortest plan, whether the page has it already or it is still to come.
    new PlanSearch(session);
    const answer = handle.bestAnswer();
    if (answer) session.improveAnswer(answer);
    session.on("screen", () => {
      const replay = session.steppableReplay;
      if (replay) this.#position = { mode: replay.isPeel ? "peel" : "paint", step: `${replay.step}` };
    });
  }

  /** The tag of the step that is shown, such as `@peel2`, if a replay is shown. */
  get stepTag() {
    return this.session.steppableReplay && `@${this.#position.mode}${this.#position.step}`;
  }

  goTo({ mode, step = "0" }: Position) {
    const { playback, steppableReplay } = this.session;
    if (steppableReplay?.isPeel !== (mode === "peel")) playback.reverse();
    playback.seek(step);
  }

  /** Makes the preview match a form. */
  apply(form: FigureForm) {
    const options = displayOptionsOf(form, this.puzzle);
    const wanted = { kind: form.kind, isTextbook: fieldsFor(form, this.puzzle).program && form.program !== "" };
    const shown = this.#shown;
    this.#shown = wanted;
    this.refusal = undefined;
    this.session.act((handle) => {
      if (wanted.kind !== shown?.kind || wanted.isTextbook !== shown.isTextbook) {
        handle.show(...this.#linkFor(form, wanted.isTextbook));
      }
      try {
        for (const [name, value] of Object.entries(options)) handle.set(name, value);
      } catch (error) {
        this.refusal = error;
      }
    });
  }

  /** What the page shows as a packed link, and the query that makes it this kind of figure. */
  #linkFor(form: FigureForm, isTextbook: boolean): [Uint8Array, string] {
    const { handle } = this.puzzle.session;
    if (!showsReplay(form)) return [handle.picture(), queryOf(KINDS[form.kind])];
    const { angle, speed } = this.session.state.display;
    const plan = isTextbook ? "textbook" : undefined;
    return [handle.share("replay"), queryOf({ ...this.#position, plan, angle: angle?.join(), speed })];
  }

  /** The choices that the preview's own buttons can change. */
  get choices(): Partial<FigureForm> {
    const { display, replay } = this.session.state;
    return {
      hasNumbers: display.numbers,
      ...(replay?.canShowLayers && { hasLayers: display.layers }),
      ...(display.code && { program: display.code }),
    };
  }
}
