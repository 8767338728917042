import { customElement, query } from "lit/decorators.js";
import { ifDefined } from "lit/directives/if-defined.js";
import programs from "#programs";
import type { Queue, ReplayState } from "#types";
import { button, iconButton } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { DOWN, UP } from "./icons.ts";
import { SessionListener } from "./session-listener.ts";
import { PlayerPart } from "./view.ts";

/** Each language's file ending. Pseudocode is in the locales. */
const LANGUAGES: Record<string, string> = { python: "py", cpp: "cpp", pseudo: "" };
/** A comment such as `#@pick` at the end of a line gives the line a name. */
const MARKER = / *(?:#|\/\/)@(\w+)$/;
/** The lines of the loop that peels. */
const LOOP = ["pick", "skip", "match", "wild", "note", "recheck"];
/** Splits a line into plain text, a comment and a keyword, over and over. */
const TOKENS =
  /((?:# |\/\/ |""").*)|\b(def|for|in|if|else|while|return|continue|not|and|or|yield|auto|int|void|const)\b/;

/** A whole program: a rule set's own part, with the sweep in place of the line that imports it. */
const wholeProgram = (file: string) =>
  programs[file]?.replace(/^.*(from |")sweep\b.*\n/m, () => `${programs[file.replace(/\w+/, "sweep")]}`);

/** The names of the lines that the current step goes through, in order. */
function linesOf({ step, steps, isPeel, textbook, best }: ReplayState) {
  if (!isPeel) return ["paint"];
  const { queue } = textbook ?? {};
  const isLast = step === steps;
  // The queue skips the positions that peels have emptied, and the last sweep skips every position.
  const skips = queue ? queue.emptied > 0 : isLast;
  return [
    ...(step === 0 ? ["start"] : ["pick", "match", "wild", "note"]),
    ...(step > 0 && queue ? ["recheck"] : []),
    ...(skips ? ["skip"] : []),
    ...(isLast ? ["done"] : []),
    ...(isLast && best === undefined ? ["fail"] : []),
  ];
}

function highlight(text: string) {
  return text
    .split(TOKENS)
    .map((token, at) => token && [html`${token}`, html`<i>${token}</i>`, html`<b>${token}</b>`][at % 3]);
}

/** The textbook's program beside the board, with its current line, its variables and its queue. */
@customElement("peelback-listing")
export class Listing extends PlayerPart {
  @query("pre") private source!: HTMLElement;
  #shownLine = "";

  constructor() {
    super();
    // The line changes with the animation of a step, between two updates of the player.
    new SessionListener(
      this,
      () => this.view.session,
      (session, signal) => session.on("paint", () => this.#line !== this.#shownLine && this.requestUpdate(), signal),
    );
  }

  get #lines() {
    const { replay } = this.view.session.state;
    return replay ? linesOf(replay) : [];
  }

  /** Which of the step's lines is running. They share the step's time equally. */
  get #lineIndex() {
    const count = this.#lines.length;
    return Math.min(Math.floor(this.view.session.playback.progress * count), count - 1);
  }

  get #line() {
    return this.#lines[this.#lineIndex];
  }

  #goToLine(index: number) {
    const count = this.#lines.length;
    this.view.session.playback.holdAt(index === count - 1 ? 1 : (index + 0.5) / count);
  }

  #nextLine() {
    const { playback, state } = this.view.session;
    if (this.#lineIndex < this.#lines.length - 1) return this.#goToLine(this.#lineIndex + 1);
    playback.advance();
    if (state.replay?.step !== this.view.session.state.replay?.step) this.#goToLine(0);
  }

  #previousLine() {
    if (this.#lineIndex > 0) this.#goToLine(this.#lineIndex - 1);
    else this.view.session.playback.retreat();
  }

  #program(language: string, hasQueue: boolean) {
    const { session, say } = this.view;
    const positions = say(session.info.can.drag ? "code.rectangles" : "code.places");
    const file = `${session.info.setup.rules}.${LANGUAGES[language]}`;
    return wholeProgram(file) ?? say(hasQueue ? "code.by-queue" : "code.by-sweeps", { positions });
  }

  #variables({ step, steps, isPeel, textbook }: ReplayState, line: string) {
    const { session, say } = this.view;
    const { can, setup } = session.info;
    const move = session.moveAtStep(["skip", "done", "fail"].includes(line) ? 0 : step);
    const colorOf = (color: number) => (can.colors ? say(session.handle.colorName(color)) : color);
    const values = move && {
      sweep: textbook?.sweep,
      r: move.row + 1,
      c: move.col + 1,
      stamp: move.stamp === undefined ? undefined : move.stamp + 1,
      color: line !== "pick" && setup.stamps.length === 0 ? colorOf(move.color) : undefined,
    };
    const known = Object.entries(values ?? {}).filter(([, value]) => value !== undefined);
    const isNoted = !["pick", "match", "wild"].includes(line);
    const count = isPeel ? step - Number(!isNoted) : steps;
    return [...known.map(([name, value]) => `${name} = ${value}`), say("code.peels", { count })].join("   ");
  }

  #queue({ corners, joined, emptied }: Queue, line: string) {
    const { say } = this.view;
    const [isRechecked, old] = [line === "recheck" || line === "skip", corners.length - joined];
    const items = corners
      .slice(0, line === "done" || line === "fail" ? 0 : isRechecked ? undefined : old)
      .map(({ row, col }, at) => {
        const text = `(${row + 1}, ${col + 1})`;
        if (at >= old) return html`<ins>${text}</ins>`;
        return at < emptied && isRechecked ? html`<del>${text}</del>` : html`<span>${text}</span>`;
      });
    return html`
      <div class="queue" tabindex="0" role="group" aria-label=${say("code.queue")}>
        ${say(items.length > 0 ? "code.front" : "code.empty")}${items}
      </div>
    `;
  }

  override render() {
    const { session, say, display } = this.view;
    const { replay } = session.state;
    if (!replay?.textbook) return undefined;
    const { queue } = replay.textbook;
    const language = display.code && Object.hasOwn(LANGUAGES, display.code) ? display.code : "python";
    const line = this.#line;
    const tab = (name: string) =>
      button(say(`code.${name}`), () => session.set("code", name), { isPressed: name === language });
    const row = (text: string) => {
      const name = MARKER.exec(text)?.[1];
      return html`
        <div data-line=${ifDefined(name)} aria-current=${ifDefined(name === line || undefined)}>
          ${highlight(`${text.replace(MARKER, "")}\n`)}
        </div>
      `;
    };
    return html`
      <div class="listing" translate="no">
        ${
          !display.hidesControls &&
          html`
            <div class="tabs">
              ${Object.keys(LANGUAGES).map(tab)}
              ${iconButton(say("code.previous-line"), UP, () => this.#previousLine())}
              ${iconButton(say("code.next-line"), DOWN, () => this.#nextLine())}
            </div>
          `
        }
        <pre tabindex="0" role="group" aria-label=${say("code.program")}>
          ${this.#program(language, !!queue).trimEnd().split("\n").map(row)}
        </pre>
        <p>${this.#variables(replay, line)}</p>
        ${queue && this.#queue(queue, line)}
      </div>
    `;
  }

  override firstUpdated() {
    // A listing that was hidden could not be scrolled.
    new ResizeObserver(() => this.#scrollToLine()).observe(this.source);
  }

  override updated() {
    this.#shownLine = this.#line;
    this.#scrollToLine();
  }

  /** The loop stays put while it runs, unless its current line would be out of view. */
  #scrollToLine() {
    const { source } = this;
    const topOf = (name: string) => source.querySelector<HTMLElement>(`[data-line=${name}]`)?.offsetTop ?? 0;
    const line = topOf(this.#shownLine);
    const center = LOOP.includes(this.#shownLine) ? topOf("wild") : line;
    const reach = source.clientHeight / 2 - 20;
    source.scrollTop = Math.max(line - reach, Math.min(center, line + reach)) - reach - 10;
  }
}
