import { property } from "lit/decorators.js";
import { PageElement } from "../page/page-element.ts";
import { say } from "../page/settings.ts";
import type { OpenPuzzle } from "../workspace/open-puzzle.ts";

/** What is being shared. It stays the same object for as long as the page shows the same. */
export interface Subject {
  puzzle: OpenPuzzle;
}

/** The contents of one tab of Share. */
export abstract class SharePanel extends PageElement {
  @property({ attribute: false }) subject!: Subject;

  protected get session() {
    return this.subject.puzzle.session;
  }

  protected get puzzleTitle() {
    const { title, rules } = this.subject.puzzle;
    return title || say(`page.rules.${rules}`);
  }

  /** The panel's contents have to be made again when one of these changes. */
  protected inputs = () => [this.subject, this.session.handle.title()] as const;

  override shouldUpdate() {
    return this.isConnected && this.session.isUsable;
  }
}
