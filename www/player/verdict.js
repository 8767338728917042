// Solve, the verdict, the reason for it, and what would work instead.

import { button, h, set, show, write } from "../ui/dom.js";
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
  const textbook = h("button.switch", { type: "button", role: "switch", onclick: toggleTextbook });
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

  function applyRepair() {
    const { repair: puzzle } = view.session.offers;
    if (puzzle) view.session.edit((board) => board.replace(puzzle));
  }

  function applyStamp() {
    const { setup } = view.session.info;
    const side = view.session.offers.stamp ?? 1;
    const rules = setup.rules === "bigbrush" ? "stamp" : setup.rules;
    view.session.edit((board) => board.configure({ ...setup, rules, stamp: { rows: side, cols: side } }));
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
    const { isPossible } = session;
    const isWatching = mode === "draw" && !answer && !isSolving && isPossible !== undefined;
    show(quiet, isWatching && say(isPossible ? "ui.still-possible" : "ui.not-possible"));
    set(quiet, { "data-tone": isPossible ? "good" : "bad" });

    const reason = mode === "replay" ? answer?.why : undefined;
    const offered = reason && canEdit ? offers : {};
    show(why, reason && !options.caption && say(reason));
    invitation.hidden = why.hidden || reason?.kind !== "why.witness" || !session.playback.isPeel;
    show(repair, offered.repair && say("ui.repair", { count: offered.changes }));
    set(look, { hidden: repair.hidden, "aria-checked": pinned === offers.repair });
    show(stamp, !!offered.stamp && say("ui.use-stamp", { side: offered.stamp }));

    const offersTextbook = mode === "replay" && canEdit && info.isPicture;
    if (offersTextbook && !textbookSteps.has(packed)) textbookSteps.set(packed, session.board.textbookSteps());
    const count = offersTextbook ? textbookSteps.get(packed) : undefined;
    const name = answer?.possible ? "ui.textbook" : "ui.textbook-stuck";
    show(textbook, count !== undefined && say(name, { count, short: session.best }));
    set(textbook, { "aria-checked": session.isTextbook });
    details.hidden = !options.controls || (why.hidden && repair.hidden && stamp.hidden && textbook.hidden);
    set(details, { tabindex: canEdit ? undefined : 0 });
  }

  return { head, details, update };
}
