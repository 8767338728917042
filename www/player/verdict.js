// Solve, the verdict, the reason for it, and what would work instead.

import { button, h, set, write } from "../ui/dom.js";
import { PENCIL } from "./icons.js";

/** @param {import("./view.js").View} view */
export function verdict(view) {
  const solve = h("button.primary", { type: "button", onclick: solveOrCancel });
  const edit = button("ui.edit", () => view.session.draw(), PENCIL);
  const retry = button("game.back", () => view.session.game?.resume());
  const progress = h("progress", { max: 100, "data-label": "ui.solving" });
  const [word, summary] = [h("strong"), h("span")];
  const status = h("p.status", { role: "status" }, word, summary);
  const quiet = h("p.quiet.muted");
  const why = h("p");
  const invitation = h("p.muted", { "data-text": "ui.check-witness" });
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
  const textbookName = h("span");
  const textbook = h("button.switch", { type: "button", role: "switch", onclick: toggleTextbook }, textbookName);
  const actions = h("div.actions", {}, solve, edit, retry);
  const head = h("div.head", {}, actions, h("div.outcome", {}, status, quiet, progress));
  const details = h("div.details", {}, why, invitation, repair, look, stamp, textbook);
  /** The repair that stays on the board until it is switched off. @type {Uint32Array | undefined} */
  let pinned;
  /** @type {WeakMap<Uint32Array, number | undefined>} */
  const textbookSteps = new WeakMap();

  function solveOrCancel() {
    if (view.session.progress === undefined) view.session.solve();
    else view.session.cancel();
  }

  /** @param {boolean} isShown */
  function preview(isShown) {
    const { board, offers } = view.session;
    if (offers.repair) board.previewRepair(offers.repair, isShown || pinned === offers.repair);
    view.session.emit();
  }

  function togglePreview() {
    pinned = pinned === view.session.offers.repair ? undefined : view.session.offers.repair;
    preview(false);
  }

  /** The offer's button goes away with the verdict, so the focus moves on to Solve. @param {(board: import("#types").Board) => boolean} change */
  function accept(change) {
    view.session.edit(change);
    solve.focus({ preventScroll: true });
  }

  function applyRepair() {
    const { repair: puzzle } = view.session.offers;
    if (puzzle) accept((board) => board.replace(puzzle));
  }

  function applyStamp() {
    const { setup } = view.session.info;
    const side = view.session.offers.stamp ?? 1;
    const rules = setup.rules === "bigbrush" ? "stamp" : setup.rules;
    accept((board) => board.configure({ ...setup, rules, stamp: { rows: side, cols: side } }, true));
  }

  function toggleTextbook() {
    const isTextbook = !view.session.isTextbook;
    view.session
      .present({ mode: isTextbook ? "peel" : "paint", isTextbook, autoplay: true })
      .catch(view.session.report);
  }

  /** The first word of the status, the rest of it, and its tone. @returns {[string, string, string?]} */
  function describe() {
    const { session, say } = view;
    const { answer, given, reel, info, best = 0 } = session;
    if (session.mode === "play") return view.gameBar.describe();
    if (!answer) return ["", session.progress === undefined ? "" : say("ui.solving")];
    if (!answer.possible) return [say("ui.impossible"), "", "bad"];
    const count = given && reel.isComplete ? reel.steps : best;
    const length = !info.isPicture ? "ui.pieces" : count === answer.lowerBound ? "ui.fewest" : "ui.at-least";
    const kind = given && !reel.isComplete ? "ui.other-moves" : length;
    return [say("ui.possible"), say(kind, { count, bound: answer.lowerBound }), "good"];
  }

  function update() {
    const { session, options, say } = view;
    const { answer, offers, mode, info, packed } = session;
    const canEdit = options.editable && !session.game;
    const isSolving = session.progress !== undefined;
    head.hidden = !options.controls;
    write(solve, say(isSolving ? "ui.cancel" : "ui.solve"));
    solve.hidden = !canEdit;
    edit.hidden = !canEdit || mode !== "replay";
    retry.hidden = !session.game || mode !== "replay";
    actions.hidden = solve.hidden && retry.hidden;
    set(progress, { hidden: !isSolving, value: session.progress || undefined });

    const [first, rest, tone] = describe();
    write(word, first);
    write(summary, first && rest ? say("ui.after-verdict", { rest }) : rest);
    set(status, { "data-tone": tone });
    quiet.hidden = mode !== "draw" || !!answer || isSolving || session.isPossible === undefined;
    write(
      set(quiet, { "data-tone": session.isPossible ? "good" : "bad" }),
      say(session.isPossible ? "ui.still-possible" : "ui.not-possible"),
    );

    const isExplained = mode === "replay" && !!answer?.why;
    why.hidden = !isExplained || !!options.caption;
    write(why, answer?.why ? say(answer.why) : "");
    invitation.hidden = why.hidden || answer?.why?.kind !== "why.witness" || !session.playback.isPeel;
    repair.hidden = look.hidden = !isExplained || !canEdit || !offers.repair;
    write(repair, say("ui.repair", { count: offers.changes }));
    set(look, { "aria-checked": pinned === offers.repair });
    stamp.hidden = !isExplained || !canEdit || !offers.stamp;
    write(stamp, say("ui.use-stamp", { side: offers.stamp }));

    const offersTextbook = mode === "replay" && canEdit && info.isPicture;
    if (offersTextbook && !textbookSteps.has(packed)) textbookSteps.set(packed, session.board.textbookSteps());
    const count = offersTextbook ? textbookSteps.get(packed) : undefined;
    set(textbook, { hidden: count === undefined, "aria-checked": session.isTextbook });
    write(textbookName, say(answer?.possible ? "ui.textbook" : "ui.textbook-stuck", { count, short: session.best }));
    details.hidden = !options.controls || (why.hidden && repair.hidden && stamp.hidden && textbook.hidden);
    set(details, { tabindex: canEdit ? undefined : 0 });
  }

  return { head, details, update };
}
