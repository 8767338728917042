// The box of a player that fits its board and its words. All lengths are in CSS pixels.
//
// The height is the same at every width, so that a tag or an iframe can reserve it before any script runs. It is
// estimated and not measured, which works for a hidden player too. The board takes whatever room the other parts leave,
// so it makes up for any error.

import { hasListing, hasTarget, hasTrayUnderBoard } from "./layout.ts";
import { longestSentences } from "./narration.ts";
import { keepsRoomForProof } from "./proof.ts";
import type { Session } from "./session.ts";
import type { Shown } from "./view.ts";

export interface FigureSize {
  /** The greatest width. The player gets narrower where there is less room. */
  width: number;
  height: number;
}

const WIDTH = {
  /** The text of an article on a phone. */
  phone: 320,
  narrowest: 300,
  narrowestWithControls: 480,
  longestCaptionLine: 560,
  /** This stays under the width at which the verdict moves beside the board. */
  widest: 840,
  boardButtons: 44,
  target: 72,
  padding: 22,
  /** About what a letter takes, with its share of the ragged end of a line. */
  letter: 8,
};

/** The heights of a player's parts, as the style sheets make them. */
const HEIGHT = {
  /** The border and the padding. */
  frame: 28,
  title: 37,
  leastBoard: 72,
  leastBoardWithControls: 150,
  tray: 46,
  line: 19,
  target: 64,
  transportAndVerdict: 108,
  proof: 126,
  link: 30,
  listingBeside: 380,
  listingUnder: 270,
  /** A game or an editor changes its parts as it goes on. These leave room for any of them. */
  interactiveControls: 230,
  leastInteractive: 480,
};

/** The width of a line. A Chinese character counts as two letters. */
const lengthOf = (line: string) => line.replace(/[^ -\u2e7f]/g, "  ").length * WIDTH.letter;

function textHeight(text: string, width: number) {
  return HEIGHT.line * text.split("\n").reduce((lines, line) => lines + Math.ceil(lengthOf(line) / width), 0);
}

function widthOf(shown: Shown, boardWidth: number) {
  const { display } = shown;
  const longestLine = Math.max(...longestSentences(shown).map(lengthOf));
  const words = Math.min(
    longestLine + WIDTH.padding + (hasTarget(shown) ? WIDTH.target : 0),
    display.caption ? WIDTH.longestCaptionLine : WIDTH.narrowestWithControls,
  );
  const least = hasListing(shown)
    ? WIDTH.widest
    : display.hidesControls
      ? WIDTH.narrowest
      : WIDTH.narrowestWithControls;
  return Math.max(boardWidth + WIDTH.boardButtons, words, least);
}

function heightAt(width: number, shown: Shown, [wide, tall]: Float64Array) {
  const { display, session } = shown;
  const part = (isThere: unknown, height: number) => (isThere ? height : 0);
  const least = display.hidesControls ? HEIGHT.leastBoard : HEIGHT.leastBoardWithControls;
  const shrunk = ((width - WIDTH.boardButtons) * tall) / wide;
  const board = Math.max(least, Math.min(tall, shrunk)) + part(hasTrayUnderBoard(shown), HEIGHT.tray);
  const withListing = width < WIDTH.widest ? board + HEIGHT.listingUnder : Math.max(board, HEIGHT.listingBeside);
  const top = HEIGHT.frame + part(session.handle.title(), HEIGHT.title) + (hasListing(shown) ? withListing : board);
  if (display.editable || session.state.isInGame) {
    return Math.max(top + HEIGHT.interactiveControls, HEIGHT.leastInteractive);
  }
  const textWidth = width - WIDTH.padding - part(hasTarget(shown), WIDTH.target);
  const texts = longestSentences(shown).map((text) => textHeight(text, textWidth));
  const foot = Math.max(part(hasTarget(shown), HEIGHT.target), ...texts);
  return (
    top + foot + part(!display.hidesControls, HEIGHT.transportAndVerdict) + part(keepsRoomForProof(shown), HEIGHT.proof)
  );
}

/** @param hasLink Whether the figure has a link to the playground. */
export function figureSize(session: Session, hasLink: boolean): FigureSize {
  const shown = { session, display: session.state.display };
  const extent = session.handle.smallestExtent(WIDTH.widest - WIDTH.boardButtons);
  const width = widthOf(shown, extent[0]);
  const heights = [Math.min(WIDTH.phone, width), width].map((width) => heightAt(width, shown, extent));
  return { width, height: Math.ceil(Math.max(...heights)) + (hasLink ? HEIGHT.link : 0) };
}

/** Rules for the player's shadow root. Only those can size the element without touching its attributes. */
export function sizeRules({ width, height }: Partial<FigureSize>) {
  return `:host{${height ? `height:${height}px!important;` : ""}${width ? `max-width:${width}px;margin-inline:auto` : ""}}`;
}
