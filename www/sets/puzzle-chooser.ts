// The dialog that picks puzzles for a set: from My drawings, from the path, or from a pasted text.

import { customElement, state } from "lit/decorators.js";
import { run } from "../core/jobs.ts";
import { Dialog, tabRow } from "../page/dialog.ts";
import { labeled, pasteBox } from "../page/fields.ts";
import { readText } from "../page/files.ts";
import { showError } from "../page/notices.ts";
import { PageTask } from "../page/page-task.ts";
import { say } from "../page/settings.ts";
import { nameSetup, thumbnail, withHandle } from "../page/thumbnail.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { linkIn } from "../workspace/open-puzzle.ts";
import { MOST_PUZZLES, OpenSet, type SetEntry } from "../workspace/open-set.ts";
import { type PuzzleSummary, summarize } from "../workspace/puzzle-summary.ts";
import { savedDrafts } from "../workspace/store.ts";
import { waysFor } from "./ways.ts";

const TABS = ["page.drafts", "page.path", "set.paste"] as const;
type Tab = (typeof TABS)[number];

/** A packed puzzle or link, with whatever its source says about how to play it. */
type Offer = Pick<SetEntry, "puzzle"> & Partial<SetEntry>;
type Candidate = { entry: SetEntry; summary: PuzzleSummary };

async function candidateFor({ puzzle: packed, way, prompt = "", hasHints = true }: Offer): Promise<Candidate> {
  const puzzle = await withHandle(packed, (handle) => handle.picture());
  const summary = await summarize(puzzle);
  return { summary, entry: { puzzle, way: way ?? waysFor(summary.info)[0], prompt, hasHints, input: 0 } };
}

async function drawings(): Promise<Offer[]> {
  const links = await Promise.all((await savedDrafts()).map(linkIn));
  return links.flatMap((puzzle) => (puzzle ? [{ puzzle }] : []));
}

/** The cases of an input, in every way that it can be read, or the puzzles of a link. */
async function puzzlesIn(text: string, signal: AbortSignal): Promise<Offer[]> {
  if (!text.trim()) return [];
  const readings = await run("recognize", [text, undefined], { signal });
  if (readings.length > 0) return readings.flatMap((cases) => cases.slice(0, MOST_PUZZLES));
  const linked = await run("readLink", [text], { signal });
  return linked.kind === "puzzle" ? [{ puzzle: linked.link }] : linked.set.entries.slice(0, MOST_PUZZLES);
}

@customElement("puzzle-chooser")
export class PuzzleChooser extends Dialog {
  protected readonly heading = "set.add";
  @state() private tab: Tab = "page.drafts";
  @state() private text = "";
  /** In the order in which they were picked. */
  @state() private picked: Candidate[] = [];

  #load(offers: (signal: AbortSignal) => Promise<Offer[]>, args = (): unknown[] => []) {
    return new PageTask(this, {
      args,
      task: async (_, { signal }) => Promise.all((await offers(signal)).map(candidateFor)),
    });
  }

  #candidates = {
    "page.drafts": this.#load(drawings),
    "page.path": this.#load(async () => (await OpenSet.path()).entries),
    "set.paste": this.#load(
      (signal) => puzzlesIn(this.text, signal),
      () => [this.text],
    ),
  };

  /** @param room How many more puzzles the set can take. */
  constructor(
    private readonly room: number,
    private readonly onAdd: (entries: SetEntry[]) => void,
  ) {
    super();
  }

  protected override get isWide() {
    return true;
  }

  override receive(data: string | File) {
    this.tab = "set.paste";
    readText(data).then((text) => (this.text = text), showError);
  }

  #pick(candidates: Candidate[]) {
    this.picked = [...new Set([...this.picked, ...candidates])].slice(0, this.room);
  }

  #toggle(candidate: Candidate) {
    if (this.picked.includes(candidate)) this.picked = this.picked.filter((other) => other !== candidate);
    else this.#pick([candidate]);
  }

  #card = (candidate: Candidate) => {
    const isPicked = this.picked.includes(candidate);
    return html`
      <button type="button" class="card" aria-pressed=${isPicked} @click=${() => this.#toggle(candidate)}>
        ${thumbnail(candidate.entry.puzzle, 92)}
        <strong>${candidate.summary.name()}</strong>
        <small class="muted">${nameSetup(candidate.summary.info)}</small>
        ${isPicked && html`<span class="tick order" aria-hidden="true">${this.picked.indexOf(candidate) + 1}</span>`}
      </button>
    `;
  };

  #cards = (candidates: Candidate[]) => html`
    ${candidates.length === 0 && this.tab === "page.drafts" && html`<p class="muted">${say("page.no-drafts")}</p>`}
    ${candidates.length > 1 && this.tab === "set.paste" && button(say("set.pick-all"), () => this.#pick(candidates))}
    <div class="cards">${candidates.map(this.#card)}</div>
  `;

  /** A single pasted puzzle need not be picked. */
  get #chosen() {
    const pasted = this.tab === "set.paste" ? this.#candidates[this.tab].latest : undefined;
    return this.picked.length === 0 && pasted?.length === 1 ? pasted : this.picked;
  }

  #add = () => {
    const chosen = this.#chosen;
    if (chosen.length === 0) return;
    this.close();
    this.onAdd(chosen.map(({ entry }) => entry));
  };

  protected renderContent() {
    const count = this.#chosen.length;
    const box = () =>
      labeled(
        say("set.paste-box"),
        pasteBox(this.text, (text) => (this.text = text), showError),
      );
    return html`
      ${tabRow(TABS, this.tab, (tab) => (this.tab = tab))}
      ${this.tab === "set.paste" && box()}
      ${this.#candidates[this.tab].show(this.#cards)}
      <div class="stack chooser-foot">
        ${count === this.room && html`<p class="muted">${say("set.too-many", { limit: MOST_PUZZLES })}</p>`}
        ${button(say(count ? "set.add-picked" : "set.pick-some", { count }), this.#add, { class: "primary", isUnavailable: !count })}
      </div>
    `;
  }
}
