import "../workspace/saved-list.ts";
import "./daily.ts";
import "./set-cards.ts";
import "./set-list.ts";
import { customElement, property, state } from "lit/decorators.js";
import { tabRow } from "../page/dialog.ts";
import { PageElement } from "../page/page-element.ts";
import { PageTask } from "../page/page-task.ts";
import { say } from "../page/settings.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { OpenSet } from "../workspace/open-set.ts";
import { GRADES } from "../workspace/series.ts";

const TABS = ["page.path", "set.tab", "page.games"] as const;
type Tab = (typeof TABS)[number];

const gradeLink = (grade: string) =>
  html`<a class="button" href="#endless&grade=${grade}">${say(`series.grade-${grade}`)}</a>`;

/** All the puzzles that there are to play: the dailies, the endless ones, the path, sets, and the user's own games. */
@customElement("play-screen")
export class PlayScreen extends PageElement {
  @property({ attribute: false }) onBackUp = () => {};
  @state() private tab: Tab = "page.path";
  #path = new PageTask(this, { args: () => [], task: OpenSet.path });

  #panel() {
    if (this.tab === "set.tab") return html`<set-list></set-list>`;
    if (this.tab === "page.games") return html`<saved-list store="progress"></saved-list>`;
    return html`
      <p class="muted">${say("page.about-gallery")}</p>
      ${this.#path.show((path) => html`<set-cards .set=${path}></set-cards>`)}
    `;
  }

  override render() {
    return html`
      <div class="play-screen">
        <div class="stack series">
          <daily-puzzles></daily-puzzles>
          <section class="stack">
            <h2>${say("series.endless")}</h2>
            <div class="row even">${GRADES.map(gradeLink)}</div>
            ${button(say("backup.title"), this.onBackUp, { class: "plain" })}
          </section>
        </div>
        <section class="stack">${tabRow(TABS, this.tab, (tab) => (this.tab = tab))}${this.#panel()}</section>
      </div>
    `;
  }
}
