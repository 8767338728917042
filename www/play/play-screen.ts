import "../workspace/saved-list.ts";
import "./daily.ts";
import "./path.ts";
import { customElement, state } from "lit/decorators.js";
import { tabRow } from "../page/dialog.ts";
import { PageElement } from "../page/page-element.ts";
import { say } from "../page/settings.ts";
import { html } from "../ui/html.ts";
import { GRADES } from "../workspace/series.ts";

const TABS = ["page.path", "page.games"] as const;

const gradeLink = (grade: string) =>
  html`<a class="button" href="#endless&grade=${grade}">${say(`series.grade-${grade}`)}</a>`;

/** All the puzzles that there are to play: the dailies, the endless ones, the path, and the user's own games. */
@customElement("play-screen")
export class PlayScreen extends PageElement {
  @state() private tab: (typeof TABS)[number] = "page.path";

  override render() {
    return html`
      <div class="play-screen">
        <div class="stack series">
          <daily-puzzles></daily-puzzles>
          <section class="stack">
            <h2>${say("series.endless")}</h2>
            <div class="row even">${GRADES.map(gradeLink)}</div>
          </section>
        </div>
        <section class="stack">
          ${tabRow(TABS, this.tab, (tab) => (this.tab = tab))}
          ${this.tab === "page.path" ? html`<puzzle-path></puzzle-path>` : html`<saved-list store="progress"></saved-list>`}
        </section>
      </div>
    `;
  }
}
