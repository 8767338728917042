// The tabs of Share that hand out links.

import { runOn } from "../core/jobs.js";
import { say } from "../page/page.js";
import { copyable, download } from "../page/widgets.js";
import { resultText } from "../play/result.js";
import { standing } from "../play/rewards.js";
import { button, h, show } from "../ui/dom.js";
import { LONGEST_CODE } from "../workspace/address.js";
import { base } from "./site.js";

/** @typedef {() => import("./share.js").Subject} Subject */
/** @typedef {import("../page/dialog.js").Panel} Panel */

/**
 * A link to copy or send. One that is too long comes with a warning, and a file to send instead.
 * @param {string} key
 * @param {boolean} [hasFile] Whether a short one comes with the file too.
 */
function linkBox(key, hasFile = false) {
  let code = "";
  // Closing the share sheet rejects, and the link is on the screen anyway.
  const send = button("share.send", () => navigator.share({ url: `${base()}#${code}` }).catch(() => {}));
  const box = copyable(key, { actions: [send] });
  const warning = h("p.warning");
  const file = download("share.file", () => new File([code, "\n"], "puzzle.peelback"));

  /** @param {Promise<string>} coming */
  async function put(coming) {
    const url = await box.put(coming.then((code) => `${base()}#${code}`));
    code = await coming;
    const isLong = code.length >= LONGEST_CODE;
    show(warning, isLong && say("share.too-long", { count: url.length }));
    send.hidden = isLong || typeof navigator.share !== "function";
    file.hidden = !isLong && !hasFile;
  }

  return { element: h("div.stack", {}, box.element, warning, file), put };
}

/** @param {Subject} subject @param {import("#types").SharePurpose} purpose */
const codeFor = (subject, purpose) => runOn("encode", subject().session.board.share(purpose));

/** @param {Subject} subject @returns {Panel} */
export function challengePanel(subject) {
  const [about, link, riddle] = [h("p"), linkBox("share.challenge-link"), linkBox("share.riddle-link")];
  return {
    element: h("div.stack", {}, about, link.element, h("p", { "data-text": "share.about-riddle" }), riddle.element),
    async update(signal) {
      const { session } = subject();
      await session.answer();
      signal.throwIfAborted();
      const promise = session.board.describeChallenge();
      show(about, promise && say(promise));
      link.element.hidden = !promise;
      await Promise.all([link.put(codeFor(subject, "challenge")), riddle.put(codeFor(subject, "riddle"))]);
    },
  };
}

/** @param {Subject} subject @returns {Panel} */
export function resultPanel(subject) {
  let said = "";
  const send = button("share.send", () => navigator.share({ text: said }).catch(() => {}));
  const text = copyable("share.result-text", { rows: 6, actions: [send] });
  const [about, spoiler] = [h("p"), linkBox("share.spoiler-link")];

  /** Its link opens a new game. One that is too long for a chat is left out. */
  async function write() {
    const { sheet, session, title } = subject();
    const [{ state }, { issue }] = [session, sheet];
    const [code, { streak }] = await Promise.all([issue?.address ?? codeFor(subject, "challenge"), standing()]);
    const link = code.length < LONGEST_CODE ? `${base()}#${code}` : "";
    said = resultText(state, { title: title(), link, streak: issue?.isOnTime ? streak : 0 });
    return said;
  }

  return {
    element: h("div.stack", {}, h("p", { "data-text": "share.about-text" }), text.element, about, spoiler.element),
    update() {
      const { game } = subject().session.state;
      send.hidden = typeof navigator.share !== "function";
      show(about, say(game?.isWon ? "share.about-result" : "share.about-proof", { count: game?.moves }));
      return Promise.all([text.put(write()), spoiler.put(codeFor(subject, "result"))]);
    },
  };
}

/** @param {Subject} subject @returns {Panel} */
export function linkPanel(subject) {
  const [plain, step, playOn] = [
    linkBox("share.plain-link", true),
    linkBox("share.step-link"),
    linkBox("share.game-link"),
  ];
  const noStep = h("p.muted", { "data-text": "share.no-step" });
  return {
    element: h("div.stack", {}, step.element, playOn.element, plain.element, noStep),
    update() {
      const {
        state: { game },
        lesson: replay,
      } = subject().session;
      plain.element.hidden = subject().sheet.isSecret;
      playOn.element.hidden = !game?.moves;
      noStep.hidden = !!replay || !!game?.moves;
      step.element.hidden = !noStep.hidden || plain.element.hidden;
      return Promise.all([
        plain.put(subject().sheet.code()),
        step.element.hidden || step.put(codeFor(subject, "replay")),
        playOn.element.hidden || playOn.put(codeFor(subject, "permalink")),
      ]);
    },
  };
}
