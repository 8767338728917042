// The side panel's ways into a game, on from one that is over, and back out.

import { GALLERY, PEEL } from "../page/icons.ts";
import { notify, showError } from "../page/notices.ts";
import { say } from "../page/page.ts";
import { STAMP } from "../player/icons.ts";
import { button, h, set, write } from "../ui/dom.ts";
import type { Entry } from "../workspace/gallery.ts";
import { entries, linkOf } from "../workspace/gallery.ts";
import { after } from "../workspace/series.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { days } from "./days.ts";

/** @param entry The gallery puzzle that is being played. */
export function playPanel(
  workspace: Workspace,
  entry: () => Entry | undefined,
  dialogs: { result: () => void; gallery: () => void },
) {
  const { view } = workspace;
  const series = () => workspace.current?.series;

  const toBoard = (go: () => unknown) => async () => {
    scrollTo(0, 0);
    view.player.focusBoard();
    await Promise.resolve(go()).catch(showError);
  };
  const [toPaint, toPeel] = [false, true].map((isPeel) => toBoard(() => workspace.play(isPeel)));
  const [toPicture, toDrawing] = [toBoard(() => workspace.draw()), toBoard(() => workspace.goHome())];
  const [paint, peel] = [button("page.play-paint", toPaint, STAMP), button("page.play-peel", toPeel, PEEL)];
  const [edit, home] = [button("page.leave-game", toPicture), button("page.go-home", toDrawing)];
  const games = h("div.stack", {}, h("h2", { "data-text": "page.play" }), h("div.fields", {}, paint, peel), edit, home);

  const following = () => entries[entries.findIndex(({ id }) => id === entry()?.id) + 1 || Infinity];
  const next = button("page.next", toBoard(goOn));
  const sendResult = button("page.send-result", dialogs.result);
  const drawBack = button("page.draw-back", () => startDrawing().catch(showError));
  const success = h("div.row.even", {}, next, sendResult, drawBack);

  const calendar = days(() => series()?.date);
  calendar.element.append(button("page.to-path", dialogs.gallery, GALLERY));
  /** The puzzle that the calendar was last brought up to date for. */
  let listed: unknown;

  async function goOn() {
    const current = series();
    await workspace.visit(current ? after(current) : await linkOf(following()));
  }

  async function startDrawing() {
    const { session } = await workspace.switchTo(view.session.info.setup.rules);
    session.act((handle) => handle.clear(), "disposable");
    notify(say("page.how-draw-back"));
  }

  function update() {
    const { session } = view;
    if (!session) return;
    const [{ can }, { game, isInGame, display }] = [session.info, session.state];
    const [isResult, isOver, isDaily] = [!!session.steppableReplay?.result, !!game?.isOver, !!series()?.date];
    games.hidden = !!session.steppableReplay && !isInGame && !isResult;
    peel.hidden = !can.peel;
    write(paint.lastChild as Node, say(can.turnPiece ? "page.play-lay" : "page.play-paint"));
    set(paint, { "aria-pressed": game && !game.isPeel });
    set(peel, { "aria-pressed": game?.isPeel });
    // The editor would tell the answer for nothing.
    home.hidden = !series() && !(display.exercise && game && !isOver);
    edit.hidden = !isInGame || !home.hidden;

    const isNewlyOver = isOver && sendResult.hidden;
    success.hidden = !isOver && !isResult;
    set(next, { hidden: !isOver || !(series() || following()), class: isDaily ? undefined : "primary" });
    write(next.lastChild as Node, say(isDaily ? "series.another" : "page.next"));
    set(sendResult, { hidden: !isOver, class: isDaily ? "primary" : undefined });
    drawBack.hidden = !!series();
    if (isNewlyOver) success.scrollIntoView({ block: "nearest" });

    calendar.element.hidden = !series();
    if (series() && listed !== series()) {
      if (document.activeElement?.matches("a")) view.player.focusBoard();
      calendar.update().catch(showError);
    }
    listed = series();
  }

  return { above: [success, calendar.element], below: [games], update };
}
