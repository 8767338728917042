import "../player/element.ts";
import { customElement } from "lit/decorators.js";
import { PageElement } from "../page/page-element.ts";
import { PageTask } from "../page/page-task.ts";
import { changeSettings, language, say, settings } from "../page/settings.ts";
import { thumbnail } from "../page/thumbnail.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { Lesson, type Stage } from "./lesson.ts";

/** The lesson's three parts, and the stages of each. */
const PARTS: Stage[][] = [
  ["start", "painting", "spoiled", "stuck", "lucky"],
  ["find-last", "first-peel", "peeling", "covered"],
  ["piled", "repainting", "done"],
];

function actions(lesson: Lesson) {
  const backwards = button(say("lesson.go-backwards"), () => lesson.peelBackwards(), { class: "primary" });
  const again = button(say("game.again"), () => lesson.paintForwards());
  switch (lesson.stage) {
    case "spoiled":
      return again;
    case "stuck":
      return html`${again}${backwards}`;
    case "lucky":
      return backwards;
    case "piled":
      return button(say("lesson.go-paint"), () => lesson.session.playback.play(), { class: "primary" });
    case "done":
      return html`
        <a class="button" href="#">${say("lesson.go-draw")}</a>
        <a class="button primary" href="#daily">${say("lesson.go-play")}</a>
        <a class="button" href="#debug">${say("lesson.go-code")}</a>
      `;
    default:
      return undefined;
  }
}

function lessonView(lesson: Lesson) {
  const { stage, session } = lesson;
  const part = PARTS.findIndex((stages) => stages.includes(stage));
  const sentence = say(`lesson.stage-${stage}`, lesson.values);
  return html`
    <h2><small class="muted">${`${part + 1} / ${PARTS.length}`}</small>${say(`lesson.part-${part + 1}`)}</h2>
    <div class="prompt">
      <p aria-live="polite">${sentence}</p>
      ${part === 0 && html`<figure>${thumbnail(lesson.picture, 88)}<figcaption class="muted">${say("ui.target")}</figcaption></figure>`}
    </div>
    <peelback-player .content=${{ session, isBoardOnly: true }}></peelback-player>
    <div class="row even choices">${actions(lesson)}</div>
  `;
}

/** The Learn screen: the lesson, and the way on to the tutorial. */
@customElement("learn-screen")
export class LearnScreen extends PageElement {
  #lesson = new PageTask(this, {
    args: () => [],
    task: async () => {
      const lesson = await Lesson.open();
      lesson.session.on("change", () => {
        if (lesson.stage === "done" && !settings.hasLearned) changeSettings({ hasLearned: true });
        this.requestUpdate();
      });
      return lesson;
    },
  });

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#lesson.value?.session.close();
  }

  override shouldUpdate() {
    return this.isConnected;
  }

  override render() {
    return html`
      <div class="learn-screen">
        ${this.#lesson.show(lessonView)}
        <a class="tip" href=${language() === "en" ? "tutorial.html" : "tutorial.zh-CN.html"}>${say("lesson.tutorial")}</a>
      </div>
    `;
  }
}
