import "../workspace/saved-list.ts";
import "./daily.ts";
import "./path.ts";
import { customElement, state } from "lit/decorators.js";
import { Dialog, tabRow } from "../page/dialog.ts";
import { html } from "../ui/html.ts";

const PANELS = {
  "page.gallery-puzzles": html`<puzzle-path></puzzle-path>`,
  "page.gallery-series": html`<daily-week></daily-week>`,
  "page.drafts": html`<saved-list store="drafts"></saved-list>`,
  "page.games": html`<saved-list store="progress"></saved-list>`,
};

type Tab = keyof typeof PANELS;

/** The path of puzzles, the daily and the endless ones, and the user's own drawings and games. */
@customElement("gallery-dialog")
class GalleryDialog extends Dialog {
  protected readonly heading = "page.gallery";
  @state() private tab: Tab = "page.gallery-puzzles";

  override open(tab = this.tab) {
    this.tab = tab;
    super.open();
  }

  protected renderContent() {
    return html`${tabRow(Object.keys(PANELS) as Tab[], this.tab, (tab) => (this.tab = tab))}${PANELS[this.tab]}`;
  }
}

export const galleryDialog = new GalleryDialog();
