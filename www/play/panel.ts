// The side panel's ways into a game, on from one that is over, and back out.

import "./daily.ts";
import { ref } from "lit/directives/ref.js";
import { GALLERY, PEEL } from "../page/icons.ts";
import { notify, showError } from "../page/notices.ts";
import { say } from "../page/settings.ts";
import { STAMP } from "../player/icons.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { galleryEntries, gameLinkOf } from "../workspace/gallery.ts";
import type { OpenPuzzle } from "../workspace/open-puzzle.ts";
import { addressAfter } from "../workspace/series.ts";
import { workspace } from "../workspace/workspace.ts";
import { galleryDialog } from "./gallery.ts";

/** Wraps an action that leads to the board, which may be out of view. */
const toBoard = (go: () => unknown) => async () => {
  scrollTo(0, 0);
  document.querySelector("peelback-player")?.shadowRoot?.querySelector("canvas")?.focus({ preventScroll: true });
  await Promise.resolve(go()).catch(showError);
};

async function goOn({ series, galleryEntry }: OpenPuzzle) {
  if (series) return workspace.followLink(addressAfter(series));
  const entries = await galleryEntries();
  const next = galleryEntry && entries[entries.indexOf(galleryEntry) + 1];
  await workspace.followLink(await gameLinkOf(next ?? entries[0]));
}

async function drawOneBack({ rules }: OpenPuzzle) {
  const { session } = await workspace.goToDrawing(rules);
  session.act((handle) => handle.clear(), "disposable");
  notify(say("page.how-draw-back"));
}

const reveal = (element?: Element) => requestAnimationFrame(() => element?.scrollIntoView({ block: "nearest" }));

export function afterGame(puzzle: OpenPuzzle, onSendResult: () => void) {
  const { session, series, playedEntry } = puzzle;
  const [isOver, isDaily] = [!!session.state.game?.isOver, !!series?.date];
  if (!isOver && !session.steppableReplay?.result) return undefined;
  const next = button(
    say(isDaily ? "series.another" : "page.next"),
    toBoard(() => goOn(puzzle)),
    { class: isDaily ? undefined : "primary" },
  );
  return html`
    <div class="row even" ${ref(isOver ? reveal : undefined)}>
      ${isOver && !!(series || playedEntry) && next}
      ${isOver && button(say("page.send-result"), onSendResult, { class: isDaily ? "primary" : undefined })}
      ${!series && button(say("page.draw-back"), () => drawOneBack(puzzle).catch(showError))}
    </div>
  `;
}

export const seriesLinks = ({ series }: OpenPuzzle) =>
  series &&
  html`
    <div class="stack">
      <daily-week .date=${series.date}></daily-week>
      ${button(say("page.to-path"), () => galleryDialog.open("page.gallery-puzzles"), { icon: GALLERY })}
    </div>
  `;

export function gameChoices({ session, series }: OpenPuzzle) {
  const { can } = session.info;
  const { game, isInGame, display } = session.state;
  if (session.steppableReplay && !isInGame && !session.steppableReplay.result) return undefined;
  // The editor would tell the answer for nothing.
  const hidesEditor = !!series || (display.exercise && !!game && !game.isOver);
  return html`
    <div class="stack">
      <h2>${say("page.play")}</h2>
      <div class="fields">
        ${button(
          say(can.turnPiece ? "page.play-lay" : "page.play-paint"),
          toBoard(() => workspace.play(false)),
          { icon: STAMP, isPressed: game && !game.isPeel },
        )}
        ${
          can.peel &&
          button(
            say("page.play-peel"),
            toBoard(() => workspace.play(true)),
            { icon: PEEL, isPressed: game?.isPeel },
          )
        }
      </div>
      ${
        isInGame &&
        !hidesEditor &&
        button(
          say("page.leave-game"),
          toBoard(() => workspace.edit()),
        )
      }
      ${
        hidesEditor &&
        button(
          say("page.go-home"),
          toBoard(() => workspace.goToDrawing()),
        )
      }
    </div>
  `;
}
