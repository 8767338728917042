import "./figure-panel.ts";
import "./link-panels.ts";
import "./site-field.ts";
import { customElement, state } from "lit/decorators.js";
import { cache } from "lit/directives/cache.js";
import { Dialog, tabRow } from "../page/dialog.ts";
import { LONGEST_TITLE, labeled, proseBox } from "../page/fields.ts";
import { say } from "../page/settings.ts";
import { isLocal } from "../page/site.ts";
import { areEqual } from "../ui/equal.ts";
import { html } from "../ui/html.ts";
import type { OpenPuzzle } from "../workspace/open-puzzle.ts";
import type { Subject } from "./subject.ts";

/** Each tab's contents, by the locale key of its label. */
const PANELS = {
  "share.link": (subject: Subject) => html`<link-panel .subject=${subject}></link-panel>`,
  "share.result": (subject: Subject) => html`<result-panel .subject=${subject}></result-panel>`,
  "share.challenge": (subject: Subject) => html`<challenge-panel .subject=${subject}></challenge-panel>`,
  "share.figure": (subject: Subject) => html`<figure-panel .subject=${subject}></figure-panel>`,
  "share.text": (subject: Subject) => html`<text-panel .subject=${subject}></text-panel>`,
};

type Tab = keyof typeof PANELS;

/** The tabs that give nothing away. */
function tabsFor({ session, isSecret, hidesSolution }: OpenPuzzle) {
  const { game } = session.state;
  // A figure of a game without moves would show its solution.
  const hasFigure = !isSecret && !(hidesSolution && !game?.moves);
  const isOffered: Record<Tab, boolean> = {
    "share.result": !!game?.isOver,
    "share.challenge": true,
    "share.link": !isSecret || !!game?.moves,
    "share.figure": hasFigure,
    "share.text": !isSecret,
  };
  return (Object.keys(PANELS) as Tab[]).filter((tab) => isOffered[tab]);
}

/** Values that change whenever a puzzle is shown differently. */
function fingerprintOf({ session }: OpenPuzzle) {
  const { id, step, isPeel, layers } = session.steppableReplay ?? {};
  const { game } = session.state;
  return [session.info, id, step, isPeel, layers?.join(), game?.isPeel, game && session.handle.moves().join()];
}

@customElement("share-dialog")
class ShareDialog extends Dialog {
  protected readonly heading = "page.share";
  @state() private tab: Tab = "share.link";
  @state() private typedTitle = "";
  #subject!: Subject;
  #fingerprint: unknown[] = [];

  protected override get isWide() {
    return this.tab === "share.figure";
  }

  share(puzzle: OpenPuzzle, tab = this.tab) {
    const { session } = puzzle;
    session.playback.pause();
    if (session.state.isPressed) session.act((handle) => handle.release());
    const fingerprint = fingerprintOf(puzzle);
    if (!areEqual(fingerprint, this.#fingerprint)) this.#subject = { puzzle };
    this.#fingerprint = fingerprint;
    const tabs = tabsFor(puzzle);
    this.tab = tabs.includes(tab) ? tab : tabs[0];
    this.typedTitle = session.handle.title();
    this.open();
  }

  #retitle(typed: string) {
    this.typedTitle = typed;
    this.#subject.puzzle.session.retitle(this.typedTitle);
  }

  protected renderContent() {
    const { puzzle } = this.#subject;
    const title = proseBox(this.typedTitle, LONGEST_TITLE, (typed) => this.#retitle(typed));
    return html`
      ${tabRow(tabsFor(puzzle), this.tab, (tab) => (this.tab = tab))}
      <div class="section">${cache(PANELS[this.tab](this.#subject))}</div>
      ${!puzzle.session.state.isInGame && labeled(say("share.title"), title)}
      ${isLocal() && html`<site-field></site-field>`}
    `;
  }
}

export const shareDialog = new ShareDialog();
