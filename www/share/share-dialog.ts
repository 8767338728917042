// The Share dialog. Its tabs are in links.js, embed.js and image.js.

import { run } from "../core/jobs.ts";
import type { Panel } from "../page/dialog.ts";
import { Dialog, tabs } from "../page/dialog.ts";
import { say } from "../page/page.ts";
import { copyable, labeled } from "../page/widgets.ts";
import type { Session } from "../player/session.ts";
import { h } from "../ui/dom.ts";
import type { OpenPuzzle } from "../workspace/open-puzzle.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { embedPanel } from "./embed-panel.ts";
import { imagePanel } from "./image-panel.ts";
import { challengePanel, linkPanel, resultPanel } from "./link-panels.ts";
import { siteField } from "./site.ts";

/** What is being shared. */
export interface Subject {
  sheet: OpenPuzzle;
  session: Session;
  title: () => string;
}

function textPanel(subject: () => Subject): Panel {
  const input = copyable("share.input", { rows: 6, file: "input.txt" });
  const answer = copyable("share.answer", { rows: 6, file: "answer.txt" });
  const solution = h("div.stack", {}, answer.element, h("p.muted", { "data-text": "share.about-answer" }));
  return {
    element: h("div.stack", {}, input.element, solution),
    async update(signal) {
      const { input: cases, hidesSolution } = subject().sheet;
      solution.hidden = hidesSolution;
      await Promise.all([
        input.put(run("inputText", [cases], { signal })),
        answer.put(hidesSolution ? Promise.resolve("") : run("answerText", [cases], { signal })),
      ]);
    },
  };
}

/** @param name What the page calls the puzzle. */
export function shareDialog(workspace: Workspace, name: () => string) {
  /** It stays the same object for as long as the page shows the same, so a tab can tell when to start afresh. */
  let subject: Subject;
  let shown: unknown[] = [];
  const current = () => subject;
  const sections = tabs(
    {
      "share.result": resultPanel(current),
      "share.challenge": challengePanel(current),
      "share.link": linkPanel(current),
      "share.embed": embedPanel(current),
      "share.image": imagePanel(current),
      "share.text": textPanel(current),
    },
    () => subject.session.cancel(),
  );
  const title: HTMLInputElement = h("input", { type: "text", maxlength: 200, oninput: retitle });
  const titleField = labeled("share.title", title);
  const site = siteField(sections.refresh);
  const dialog = new Dialog("page.share", ...sections.nodes, titleField, site.element);

  function retitle() {
    // An input method may run past `maxlength` until its text is committed.
    subject.session.retitle([...title.value].slice(0, title.maxLength).join(""));
    sections.refresh();
  }

  /** @param key The tab to open on, in place of the last. */
  function open(key?: string) {
    const sheet = workspace.current;
    if (!sheet) return;
    const { session } = sheet;
    session.playback.pause();
    if (session.state.isPressed) session.act((handle) => handle.release());
    const [{ game, isInGame }, replay] = [session.state, session.steppableReplay];
    const showing = [
      session.info,
      replay?.id,
      replay?.step,
      replay?.isPeel,
      replay?.layers?.join(),
      game?.isPeel,
      game && session.handle.moves().join(),
    ];
    if (showing.some((part, at) => part !== shown[at]))
      subject = { sheet, session, title: () => name() || say(`page.rules.${sheet.rules}`) };
    shown = showing;
    sections.buttons["share.result"].hidden = !game?.isOver;
    sections.buttons["share.text"].hidden = sheet.isSecret;
    // A game without moves would be shown by its solution.
    for (const tab of ["share.embed", "share.image"])
      sections.buttons[tab].hidden = sheet.isSecret || (sheet.hidesSolution && !game?.moves);
    sections.buttons["share.link"].hidden = sheet.isSecret && !game?.moves;
    title.value = session.handle.title();
    titleField.hidden = isInGame;
    site.update();
    sections.start(dialog.open(), key);
  }

  return { open };
}
