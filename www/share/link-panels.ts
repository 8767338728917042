// The tabs of Share that hand out links.

import type { SharePurpose } from "#types";
import { runOn } from "../core/jobs.ts";
import type { Panel } from "../page/dialog.ts";
import { say } from "../page/page.ts";
import { copyable, download } from "../page/widgets.ts";
import { resultText } from "../play/result.ts";
import { standing } from "../play/rewards.ts";
import { button, h, show } from "../ui/dom.ts";
import { LONGEST_CODE } from "../workspace/address.ts";
import type { Subject as Shared } from "./share-dialog.ts";
import { base } from "./site.ts";

export type Subject = () => Shared;

/**
 * A link to copy or send. One that is too long comes with a warning, and a file to send instead.
 * @param hasFile Whether a short one comes with the file too.
 */
function linkBox(key: string, hasFile: boolean = false) {
  let code = "";
  // Closing the share sheet rejects, and the link is on the screen anyway.
  const send = button("share.send", () => navigator.share({ url: `${base()}#${code}` }).catch(() => {}));
  const box = copyable(key, { actions: [send] });
  const warning = h("p.warning");
  const file = download("share.file", () => new File([code, "\n"], "puzzle.peelback"));

  async function put(coming: Promise<string>) {
    const url = await box.put(coming.then((code) => `${base()}#${code}`));
    code = await coming;
    const isLong = code.length >= LONGEST_CODE;
    show(warning, isLong && say("share.too-long", { count: url.length }));
    send.hidden = isLong || typeof navigator.share !== "function";
    file.hidden = !isLong && !hasFile;
  }

  return { element: h("div.stack", {}, box.element, warning, file), put };
}

const codeFor = (subject: Subject, purpose: SharePurpose) => runOn("encode", subject().session.handle.share(purpose));

export function challengePanel(subject: Subject): Panel {
  const [about, link, riddle] = [h("p"), linkBox("share.challenge-link"), linkBox("share.riddle-link")];
  return {
    element: h("div.stack", {}, about, link.element, h("p", { "data-text": "share.about-riddle" }), riddle.element),
    async update(signal) {
      const { session } = subject();
      await session.answer();
      signal.throwIfAborted();
      const promise = session.handle.describeChallenge();
      show(about, promise && say(promise));
      link.element.hidden = !promise;
      await Promise.all([link.put(codeFor(subject, "challenge")), riddle.put(codeFor(subject, "riddle"))]);
    },
  };
}

export function resultPanel(subject: Subject): Panel {
  let said = "";
  const send = button("share.send", () => navigator.share({ text: said }).catch(() => {}));
  const text = copyable("share.result-text", { rows: 6, actions: [send] });
  const [about, spoiler] = [h("p"), linkBox("share.spoiler-link")];

  /** Its link opens a new game. One that is too long for a chat is left out. */
  async function write() {
    const { sheet, session, title } = subject();
    const [{ state }, { series }] = [session, sheet];
    const [code, { streak }] = await Promise.all([series?.address ?? codeFor(subject, "challenge"), standing()]);
    const link = code.length < LONGEST_CODE ? `${base()}#${code}` : "";
    said = resultText(state, { title: title(), link, streak: series?.isOnTime ? streak : 0 });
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

export function linkPanel(subject: Subject): Panel {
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
        steppableReplay: replay,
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
