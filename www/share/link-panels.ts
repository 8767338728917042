// The tabs of Share that hand out links and text.

import "../page/copy-box.ts";
import { customElement } from "lit/decorators.js";
import type { SharePurpose } from "#types";
import { run, runOn } from "../core/jobs.ts";
import { PageTask } from "../page/page-task.ts";
import { say } from "../page/settings.ts";
import { siteAddress } from "../page/site.ts";
import { resultText } from "../play/result.ts";
import type { Session } from "../player/session.ts";
import { html } from "../ui/html.ts";
import { linkBox, links, sendButton } from "./link-box.ts";
import { SharePanel } from "./subject.ts";

const codeFor = (session: Session, purpose: SharePurpose) => runOn("encode", session.handle.share(purpose));

@customElement("link-panel")
export class LinkPanel extends SharePanel {
  #codes = new PageTask(this, {
    args: this.inputs,
    task: async ([{ puzzle }]) => {
      const { session, isSecret } = puzzle;
      const hasMoves = !!session.state.game?.moves;
      const [picture, step, game] = await Promise.all([
        !isSecret && puzzle.code(),
        !isSecret && (hasMoves || !!session.steppableReplay) && codeFor(session, "replay"),
        hasMoves && codeFor(session, "permalink"),
      ]);
      return { picture, step, game };
    },
  });

  override render() {
    return this.#codes.show(({ picture, step, game }) =>
      links(
        this.#codes.isPending,
        html`
          ${step && linkBox("share.step-link", step, this.puzzleTitle)}
          ${game && linkBox("share.game-link", game, this.puzzleTitle)}
          ${picture && linkBox("share.plain-link", picture, this.puzzleTitle, { hasFile: true })}
        `,
      ),
    );
  }
}

@customElement("challenge-panel")
export class ChallengePanel extends SharePanel {
  #codes = new PageTask(this, {
    args: this.inputs,
    task: async (_, { signal }) => {
      const { session } = this;
      await session.answer();
      signal.throwIfAborted();
      const about = session.handle.describeChallenge();
      const [challenge, riddle] = await Promise.all([codeFor(session, "challenge"), codeFor(session, "riddle")]);
      return { about, challenge, riddle };
    },
  });

  override render() {
    return this.#codes.show(
      ({ about, challenge, riddle }) =>
        links(
          this.#codes.isPending,
          html`
            ${about && html`<p>${say(about)}</p>${linkBox("share.challenge-link", challenge, this.puzzleTitle)}`}
            <p>${say("share.about-riddle")}</p>
            ${linkBox("share.riddle-link", riddle, this.puzzleTitle)}
          `,
        ),
      () => this.session.cancel(),
    );
  }
}

@customElement("result-panel")
export class ResultPanel extends SharePanel {
  #result = new PageTask(this, {
    args: () => [this.subject, siteAddress()] as const,
    task: ([{ puzzle }]) => Promise.all([resultText(puzzle), codeFor(puzzle.session, "result")]),
  });

  override render() {
    const { game } = this.session.state;
    return this.#result.show(
      ([text, code]) => html`
        <div class="stack">
          <p>${say("share.about-text")}</p>
          <copy-box .label=${say("share.result-text")} rows="6" .text=${text} .action=${sendButton({ text })}></copy-box>
          <p>${say(game?.isWon ? "share.about-result" : "share.about-proof", { count: game?.moves })}</p>
          ${linkBox("share.spoiler-link", code, this.puzzleTitle)}
        </div>
      `,
    );
  }
}

@customElement("text-panel")
export class TextPanel extends SharePanel {
  #texts = new PageTask(this, {
    args: () => [this.subject] as const,
    task: ([{ puzzle }], { signal }) => {
      const { inputCases, hidesSolution } = puzzle;
      return Promise.all([
        run("inputText", [inputCases], { signal }),
        !hidesSolution && run("answerText", [inputCases], { signal }),
      ]);
    },
  });

  override render() {
    return this.#texts.show(
      ([input, answer]) => html`
        <div class="stack">
          <copy-box .label=${say("share.input")} rows="6" file="input.txt" .text=${input}></copy-box>
          ${
            answer &&
            html`
              <copy-box .label=${say("share.answer")} rows="6" file="answer.txt" .text=${answer}></copy-box>
              <p class="muted">${say("share.about-answer")}</p>
            `
          }
        </div>
      `,
    );
  }
}
