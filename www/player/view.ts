import { LitElement } from "lit";
import { property } from "lit/decorators.js";
import type { DisplayOptions } from "#types";
import type { Language, Say } from "../ui/messages.ts";
import type { Session } from "./session.ts";

/** Everything that the parts of a player are drawn from. The player makes a new one for each update. */
export interface View {
  session: Session;
  /** The session's own options, except that the playground always has its controls and the program. */
  display: DisplayOptions;
  language: Language;
  say: Say;
  isDark: boolean;
  /** Whether cells show the number of their color. */
  hasNumbers: boolean;
  /** Whether the player is the page's main content, and not a figure in it. */
  isPage: boolean;
  /** Whether it shows nothing but the board, because the page has its own words and buttons for it. */
  isBoardOnly: boolean;
  /** Whether it leaves out its verdict and Solve, because the page has a verdict of its own. */
  hidesVerdict: boolean;
  /** Whether the player fills the screen. */
  isPresenting: boolean;
  canEdit: boolean;
  toggleNumbers(): void;
  togglePresenting(): void;
}

/** The part of a view that decides which parts a player has. */
export type Shown = Pick<View, "session" | "display"> & Partial<Pick<View, "isPage" | "isPresenting">>;

/** A part of a player that has state of its own. It renders into the player's shadow root, and shares its styles. */
export abstract class PlayerPart extends LitElement {
  @property({ attribute: false }) view!: View;

  override createRenderRoot() {
    return this;
  }

  override shouldUpdate() {
    return this.view.session.isUsable;
  }
}
