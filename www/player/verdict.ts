// Solve, the verdict, the reason for it, and what would work instead.

import { button, h, set, show, write } from "../ui/dom.ts";
import { PENCIL } from "./icons.ts";
import type { View } from "./view.ts";

export function verdict(view: View) {
  const solve = h("button.primary", { type: "button", onclick: solveOrCancel });
  const edit = button("ui.edit", () => view.session.act((handle) => handle.startEditing()), PENCIL);
  const retry = button("game.back", () => view.session.act((handle) => handle.resume()));
  const progress = h("progress", { max: 100, "data-label": "ui.solving" });
  const [word, summary] = [h("strong"), h("span")];
  const status = h("p.status", { role: "status" }, word, summary);
  const quiet = h("p.quiet.muted");
  const why = h("p");
  const invitation = h("p.muted");
  const refusal = h("p");
  const [previewing, done] = [() => preview(true), () => preview(false)];
  const repair = h("button.offer", {
    type: "button",
    onclick: applyRepair,
    onpointerenter: previewing,
    onfocus: previewing,
    onpointerleave: done,
    onblur: done,
  });
  const look = h(
    "button.switch",
    { type: "button", role: "switch", onclick: togglePreview },
    h("span", { "data-text": "ui.preview" }),
  );
  const stamp = h("button.offer", { type: "button", onclick: applyStamp });
  const textbook = h("button.switch", { type: "button", role: "switch", onclick: toggleTextbook });
  const actions = h("div.actions", {}, solve, edit, retry);
  const head = h("div.head", {}, actions, h("div.outcome", {}, status, quiet, progress));
  const details = h("div.details", {}, why, invitation, refusal, repair, look, stamp, textbook);
  /** The repair that stays on the board until it is switched off. */
  let pinned: Uint8Array | undefined;

  /** The search for a way out of a proof that is shown. */
  const search = () => (view.session.steppableReplay ? view.session.repairSearch : undefined);

  function solveOrCancel() {
    const { session } = view;
    if (session.progress !== undefined) session.cancel();
    else if (search()?.progress !== undefined) search()?.cancel();
    else session.watch();
  }

  function preview(isShown: boolean) {
    const repaired = view.session?.repairSearch?.repair?.puzzle;
    if (!repaired) return;
    view.session.handle.previewRepair(repaired, isShown || pinned === repaired);
    view.session.emit();
  }

  function togglePreview() {
    pinned = pinned ? undefined : view.session.repairSearch?.repair?.puzzle;
    preview(false);
  }

  function applyRepair() {
    const repaired = view.session.repairSearch?.repair?.puzzle;
    if (repaired) view.session.act((handle) => handle.replace(repaired), "disposable");
  }

  function applyStamp() {
    view.session.act((handle) => handle.useBlock(view.session.repairSearch?.stamp ?? 1));
  }

  async function toggleTextbook() {
    await view.session.watch((handle) => handle.startReplay(!view.session.state.replay?.textbook));
    // On a phone this switch lies a screen below the board.
    view.stage.canvas.scrollIntoView({ block: "nearest" });
  }

  function updateHead() {
    const { session, say, canEdit } = view;
    const { state, info } = session;
    const percent = session.progress ?? search()?.progress;
    const isSolving = percent !== undefined;
    head.hidden = view.display.hidesControls;
    write(solve, say(isSolving ? "ui.cancel" : "ui.solve"));
    solve.hidden = !canEdit;
    edit.hidden = !canEdit || !state.replay;
    retry.hidden = !state.isInGame || !session.steppableReplay;
    actions.hidden = solve.hidden && retry.hidden;
    set(progress, { hidden: !isSolving, value: percent || undefined });

    const [first, rest] = [state.status?.word, state.status?.rest].map((part) => (part ? say(part) : ""));
    write(word, first);
    write(
      summary,
      first && rest ? say("ui.after-verdict", { rest }) : rest || (isSolving && !first ? say("ui.solving") : ""),
    );
    set(status, { "data-tone": state.status?.isGood ? "good" : "bad" });
    const isDrawing = session.mode === "draw" && canEdit && !session.typingError;
    const isWatching = isDrawing && !isSolving && info.isPossible !== undefined;
    const seeking = search()?.isCanceled ? "ui.seeking-canceled" : search()?.progress !== undefined && "ui.seeking";
    const aside = isWatching ? (info.isPossible ? "ui.still-possible" : "ui.not-possible") : seeking;
    show(quiet, aside && say(aside));
    set(quiet, { "data-tone": isWatching && (info.isPossible ? "good" : "bad") });
  }

  function updateDetails() {
    const { session, say, canEdit, display } = view;
    const { replay, why: reason } = session.state;
    const isMendable = canEdit && replay && replay.best === undefined;
    if (isMendable) session.searchForRepair();
    // In a story, the way out waits for the proof.
    const offers = isMendable && (reason || !display.story) ? session.repairSearch : undefined;
    if (pinned !== offers?.repair?.puzzle) pinned = undefined;
    show(why, reason && !display.caption && say(reason));
    invitation.hidden = why.hidden || reason?.kind === "why.no-room" || !replay?.isPeel;
    write(invitation, say(session.info.can.drag ? "ui.check-printer" : "ui.check-witness"));
    show(refusal, offers?.refusal && say(offers.refusal));
    show(repair, offers?.repair && say("ui.repair", { count: offers.repair.changes }));
    set(look, { hidden: repair.hidden, "aria-checked": !!pinned });
    show(stamp, !!offers?.stamp && say("ui.use-stamp", { side: offers.stamp }));

    const count = replay && canEdit ? session.info.textbookSteps : undefined;
    const name = replay?.best === undefined ? "ui.textbook-stuck" : "ui.textbook";
    show(textbook, !!count && say(name, { count, short: replay?.best }));
    set(textbook, { "aria-checked": !!replay?.textbook });
    details.hidden = display.hidesControls || [why, repair, stamp, textbook].every(({ hidden }) => hidden);
    set(details, { tabindex: canEdit ? undefined : 0 });
  }

  function update() {
    updateHead();
    updateDetails();
  }

  return { head, details, update };
}
