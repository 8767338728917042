import "../page/copy-box.ts";
import "../player/element.ts";
import { customElement, query, state } from "lit/decorators.js";
import { ifDefined } from "lit/directives/if-defined.js";
import { coalesce } from "../core/coalesce.js";
import { run, runOn } from "../core/jobs.ts";
import { checkbox, labeled, select } from "../page/fields.ts";
import { errorLine } from "../page/notices.ts";
import { PageTask } from "../page/page-task.ts";
import { say } from "../page/settings.ts";
import { siteAddress } from "../page/site.ts";
import { type Options, queryOf } from "../player/options.ts";
import { Session } from "../player/session.ts";
import { html } from "../ui/html.ts";
import { PlanSearch } from "../workspace/plan-search.ts";
import {
  figureCheckboxes,
  figureFields,
  figureOf,
  flag,
  linkOptionsOf,
  PLAIN_FIGURE,
  withCellToggled,
} from "./figure-options.ts";
import { element, iframe } from "./snippets.ts";
import { SharePanel, type Subject } from "./subject.ts";

/** Each kind of player, and the options that make it. */
const KINDS = {
  replay: {},
  figure: { controls: "none", story: "false" },
  editable: { editable: "" },
  paint: { mode: "play-paint", exercise: "" },
  peel: { mode: "play-peel", exercise: "" },
} satisfies Record<string, Options>;

type Kind = keyof typeof KINDS;

const KIND_NAMES = Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, `share.kind-${kind}`])) as Record<
  Kind,
  string
>;
const PROGRAMS: Record<string, string> = {
  "": "share.no-code",
  python: "code.python",
  cpp: "code.cpp",
  pseudo: "code.pseudo",
};

/** Share's Embed tab. The snippets describe its preview, so they follow whatever is done there. */
@customElement("embed-panel")
export class EmbedPanel extends SharePanel {
  @state() private form = {
    ...PLAIN_FIGURE,
    kind: "replay" as Kind,
    program: "",
    fits: false,
    isStory: true,
    autoplays: false,
    hasHints: true,
  };
  @state() private snippets = { tag: Promise.resolve(""), iframe: Promise.resolve("") };
  /** Why the marks, which may be half typed, were refused. The preview keeps the last good ones. */
  @state() private marksError: unknown;
  @query("peelback-player") private player!: HTMLElement | null;
  #preview!: Session;
  /** What the preview was opened for. */
  #previewed: Subject | undefined;

  #loading = new PageTask(this, {
    args: () => [...this.inputs(), siteAddress()] as const,
    task: async ([subject, title], { signal }) => {
      if (this.#previewed !== subject) await this.#openPreview(signal);
      this.#preview.retitle(title);
      await this.#preview.ready();
      await this.#writeSnippets();
      return this.#preview;
    },
  });

  get #isReplay() {
    return this.form.kind === "replay" || this.form.kind === "figure";
  }

  /** Which of the form's fields apply to this kind of player and this puzzle. */
  get #has() {
    const { can, textbookSteps } = this.session.info;
    const { kind } = this.form;
    return {
      program: this.#isReplay && !!textbookSteps && !this.subject.puzzle.hidesSolution,
      layers: this.#isReplay && can.peel,
      story: kind === "replay" && can.peel,
      autoplay: kind === "replay",
      hints: kind === "paint" || kind === "peel",
    };
  }

  async #openPreview(signal: AbortSignal) {
    const { handle, state, steppableReplay } = this.session;
    const [preview, figure] = await Promise.all([Session.open(handle.picture()), figureOf(this.session, this.form)]);
    if (signal.aborted) preview.close();
    signal.throwIfAborted();
    // The snippets carry the proof of a shortest plan, whether the page has it already or it is still to come.
    new PlanSearch(preview);
    const answer = handle.bestAnswer();
    if (answer) preview.improveAnswer(answer);
    preview.onPick = (cell) => this.#restyle({ marks: withCellToggled(this.form.marks, cell) });
    preview.on("screen", () => this.#writeSnippets().catch(preview.report));
    this.#preview?.close();
    this.#preview = preview;
    this.#previewed = this.subject;
    const program = steppableReplay?.textbook ? (state.display.code ?? "python") : this.form.program;
    this.#restart({ ...figure, program, isStory: state.display.story || !steppableReplay });
  }

  /** Changes the form, and starts the preview again from what the page shows. */
  #restart(change: Partial<EmbedPanel["form"]>) {
    this.form = { ...this.form, ...change };
    const { handle, steppableReplay } = this.session;
    const code = (this.#has.program && this.form.program) || undefined;
    // A puzzle that has not been stepped through starts at its peel, and a still figure of it shows its end.
    const start = this.form.kind === "figure" ? { step: "last" } : { mode: "peel" };
    const options: Options = {
      ...(code && !steppableReplay?.textbook && { plan: "textbook", mode: "peel", step: "0" }),
      ...KINDS[this.form.kind],
      ...(this.#isReplay && !steppableReplay && start),
    };
    const link = this.#isReplay ? handle.share("replay") : handle.picture();
    this.#preview.act((preview) => {
      preview.show(link, queryOf(options));
      preview.set("code", code);
    });
    this.#restyle({});
  }

  /** Changes the form, and lays it over the preview. */
  #restyle = (change: Partial<EmbedPanel["form"]>) => {
    this.form = { ...this.form, ...change };
    const [has, { autoplays, isStory, fits, hasHints }] = [this.#has, this.form];
    const options: Options = {
      autoplay: flag(has.autoplay && autoplays),
      story: flag(has.story && isStory),
      fit: flag(fits),
      hints: has.hints && !hasHints ? "off" : undefined,
      ...linkOptionsOf(this.form, has.layers),
    };
    this.marksError = undefined;
    this.#preview.act((handle) => {
      try {
        for (const [name, value] of Object.entries(options)) handle.set(name, value);
      } catch (error) {
        this.marksError = error;
      }
    });
  };

  #writeSnippets = coalesce(async () => {
    const [link, title, site] = [this.#preview.handle.share("embed"), this.puzzleTitle, siteAddress()];
    const { fit, code: program } = this.#preview.state.display;
    const height = () => (fit && this.player?.offsetHeight) || (program ? 600 : 480);
    const parts = Promise.all([runOn("tag", link), runOn("encode", link), run("placeholderSvg", [link, height()])]);
    this.snippets = {
      tag: parts.then(([tag, code, svg]) => element(site, tag, height(), { svg, title, code })),
      iframe: parts.then(([, code]) => iframe(site, code, title, height())),
    };
    await Promise.all(Object.values(this.snippets));
  });

  #stopPreview() {
    if (!this.#previewed) return;
    if (this.#preview.state.isWaiting) this.#previewed = undefined;
    this.#preview.playback.pause();
    this.#preview.suspend();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#stopPreview();
  }

  #fields() {
    const [{ form }, has] = [this, this.#has];
    return html`
      <div class="fields">
        ${labeled(
          say("share.kind"),
          select(KIND_NAMES, form.kind, (kind) => this.#restart({ kind })),
        )}
        ${figureFields(form, "embed", this.#restyle)}
        ${
          has.program &&
          labeled(
            say("share.code"),
            select(PROGRAMS, form.program, (program) => this.#restart({ program })),
          )
        }
      </div>
      ${!!this.marksError && errorLine(this.marksError)}
      <div class="row checks">
        ${checkbox(say("share.fit"), form.fits, (fits) => this.#restyle({ fits }))}
        ${figureCheckboxes(form, has.layers, this.#restyle)}
        ${has.story && checkbox(say("share.story"), form.isStory, (isStory) => this.#restyle({ isStory }))}
        ${has.autoplay && checkbox(say("share.autoplay"), form.autoplays, (autoplays) => this.#restyle({ autoplays }))}
        ${has.hints && checkbox(say("share.hints"), form.hasHints, (hasHints) => this.#restyle({ hasHints }))}
      </div>
    `;
  }

  override render() {
    return this.#loading.show(
      (session) => html`
        <div class="stack">
          ${this.#fields()}
          <p class="muted">${say("share.click-to-mark")}</p>
          <peelback-player theme=${ifDefined(this.form.theme || undefined)} .content=${{ session }}></peelback-player>
          <copy-box .label=${say("share.snippet")} file="snippet.html" .text=${this.snippets.tag}></copy-box>
          <copy-box .label=${say("share.iframe")} file="iframe.html" .text=${this.snippets.iframe}></copy-box>
          <p class="muted">${say("share.about-script")}</p>
          <a class="button" href="peelback.js" download="peelback.js">${say("share.script")}</a>
        </div>
      `,
      () => this.#stopPreview(),
    );
  }
}
