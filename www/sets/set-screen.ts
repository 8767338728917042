import "../play/set-cards.ts";
import "./editor.ts";
import "./results.ts";
import "./worksheet.ts";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { unsavedWarning } from "../page/notices.ts";
import { PageElement } from "../page/page-element.ts";
import { say } from "../page/settings.ts";
import { BACK } from "../player/icons.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import type { SetView } from "../workspace/address.ts";
import { MOST_PUZZLES, OpenSet } from "../workspace/open-set.ts";
import { allPuzzlesLink } from "../workspace/set-navigation.ts";
import { workspace } from "../workspace/workspace.ts";
import { HandInDialog, SetLinkDialog } from "./link-dialogs.ts";

function actions(set: OpenSet) {
  const action = (key: string, act: () => unknown) => button(say(key), act, { class: "plain" });
  const goTo = (view: SetView) => workspace.goToSet(set, view);
  const edit = () => workspace.goToSet(set.isTemporary ? OpenSet.create(set) : set, "edit");
  const isShort = set.entries.length <= MOST_PUZZLES;
  return html`
    <div class="row set-actions">
      ${action("page.share", () => new SetLinkDialog(set).open())}
      ${isShort && action("print.print", () => goTo("worksheet"))}
      ${isShort && action(set.isTemporary ? "set.make" : "ui.edit", edit)}
      ${set.hasGames && action("set.results", () => goTo("results"))}
    </div>
  `;
}

const puzzles = (set: OpenSet) => html`
  <div class="set-heading"><h2>${set.name}</h2>${actions(set)}</div>
  <set-cards .set=${set} .onHandIn=${set.hasGames ? () => new HandInDialog(set).open() : undefined}></set-cards>
`;

/** The way back to Play, to the set's puzzles, or from the worksheet of one puzzle to wherever that was. */
function wayBack(set: OpenSet, view: SetView) {
  if (view === "puzzles" || set.entries.length === 0) return allPuzzlesLink();
  const goBack = () => (set.isTemporary ? history.back() : workspace.goToSet(set));
  return button(say("set.back"), goBack, { icon: BACK, class: "plain" });
}

/** A set: its puzzles, its editor, the results that were handed in for it, or its worksheet. */
@customElement("set-screen")
export class SetScreen extends PageElement {
  override render() {
    const { screen } = workspace;
    if (screen.name !== "set") return undefined;
    const { set, view, handIns } = screen;
    const views = {
      puzzles: () => puzzles(set),
      edit: () => html`<set-editor .set=${set}></set-editor>`,
      results: () => html`<set-results .set=${set} .firstText=${handIns}></set-results>`,
      worksheet: () => html`<set-worksheet .set=${set}></set-worksheet>`,
    };
    return html`
      <div class="stack set-screen" data-view=${view}>
        <div class="way-back">${wayBack(set, view)}</div>
        ${unsavedWarning()}
        ${keyed(screen, views[view]())}
      </div>
    `;
  }
}
