// The textbook's program beside the board, with its current line, its variables and its queue.
//
// A line that ends in a comment such as `#@pick` is the one that runs at that point of a step.

import programs from "#programs";
import type { Queue } from "#types";
import { button, h, set, write } from "../ui/dom.ts";
import type { View } from "./view.ts";

/** Each language's file ending. Pseudocode is in the locales. */
const LANGUAGES: Record<string, string> = { python: "py", cpp: "cpp", pseudo: "" };
/** The lines that a peel goes through. Only a queue has the last. */
const POINTS = ["pick", "match", "wild", "note", "recheck"];
const MARKER = / *(?:#|\/\/)@(\w+)$/;
/** Splits out comments and keywords, in turn. */
const TOKENS =
  /((?:# |\/\/ |""").*)|\b(def|for|in|if|else|while|return|continue|not|and|or|yield|auto|int|void|const)\b/;

/** A whole program: a rule set's own part, with the sweep in place of the line that imports it. */
const assemble = (file: string) =>
  programs[file]?.replace(/^.*(from |")sweep\b.*\n/m, () => `${programs[file.replace(/\w+/, "sweep")]}`);

export function listing(view: View) {
  const tabs = Object.keys(LANGUAGES).map((name) => {
    const tab = button(`code.${name}`, () => view.session.act((handle) => handle.set("code", name)));
    return set(tab, { value: name });
  });
  const source = h("pre", { tabindex: 0, role: "group", "data-label": "code.program" });
  const variables = h("p");
  const queue = h("div.queue", { tabindex: 0, role: "group", "data-label": "code.queue" });
  const element = h("div.listing", { hidden: true }, h("div.tabs", {}, ...tabs), source, variables, queue);
  let lines: Record<string, HTMLElement | undefined> = {};
  let [text, shown] = ["", ""];

  function row(line: string) {
    const parts = line.replace(MARKER, "").split(TOKENS);
    const made = h(
      "div",
      {},
      ...parts.map((part = "", at) => (at % 3 && part ? h(at % 3 > 1 ? "b" : "i", {}, part) : part)),
      "\n",
    );
    lines[MARKER.exec(line)?.[1] ?? ""] = made;
    return made;
  }

  /** As the program has it, where colors are numbers. */
  const nameOf = (color: number) =>
    view.session.info.can.colors ? view.say(view.session.handle.colorName(color)) : color;

  /** Follows the step's animation, which changes between updates. */
  function follow() {
    const { state, playback, info } = view.session;
    if (element.hidden || !state.replay?.textbook) return;
    const { id, step, steps, isPeel, textbook } = state.replay;
    const count = textbook.queue ? 5 : 4;
    const isOver = step === steps && playback.phase === 1;
    const point = !isPeel
      ? "paint"
      : isOver
        ? "done"
        : step
          ? POINTS[Math.min(Math.floor(playback.phase * count), count - 1)]
          : "start";
    const now = `${[id, step, point]}`;
    if (now === shown) return;
    shown = now;
    for (const [name, line] of Object.entries(lines))
      if (line && name) set(line, { "aria-current": name === point || undefined });
    const top = lines[POINTS.includes(point) ? "wild" : point]?.offsetTop ?? 0;
    const line = lines[point]?.offsetTop ?? 0;
    // The loop stays put while it runs, unless its line would be out of view.
    const reach = source.clientHeight / 2 - 20;
    source.scrollTop = Math.max(line - reach, Math.min(top, line + reach)) - reach - 10;

    const move = view.session.moveAtStep(isOver && isPeel ? 0 : step);
    const isNoted = point === "note" || point === "recheck" || isOver;
    const values = {
      sweep: move && textbook.sweep,
      r: move && move.row + 1,
      c: move && move.col + 1,
      stamp: move?.stamp === undefined ? undefined : move.stamp + 1,
      color: move && point !== "pick" && !info.setup.stamps.length ? nameOf(move.color) : undefined,
      peels: isPeel ? Math.max(step - Number(!isNoted), 0) : steps,
    };
    const known = Object.entries(values).filter(([, value]) => value !== undefined);
    write(
      variables,
      known
        .map(([name, value]) => (name === "peels" ? view.say("code.peels", { count: value }) : `${name} = ${value}`))
        .join("   "),
    );
    queue.hidden = !textbook.queue;
    if (textbook.queue)
      showQueue(isOver ? { corners: [], joined: 0, emptied: 0 } : textbook.queue, point === "recheck");
  }

  function showQueue({ corners, joined, emptied }: Queue, isRechecked: boolean) {
    const old = corners.length - joined;
    const items = corners.slice(0, isRechecked ? undefined : old).map(({ row, col }, at) => {
      return h(at >= old ? "ins" : at < emptied && isRechecked ? "del" : "span", {}, `(${row + 1}, ${col + 1})`);
    });
    queue.replaceChildren(view.say(items.length ? "code.front" : "code.empty"), ...items);
  }

  function update() {
    const { state, info } = view.session;
    const [textbook, asked] = [state.replay?.textbook, view.display.code];
    element.hidden = !textbook || asked === undefined;
    if (!textbook || asked === undefined) return;
    const name = Object.hasOwn(LANGUAGES, asked) ? asked : "python";
    const places = view.say(info.can.drag ? "code.rectangles" : "code.places");
    const wanted =
      assemble(`${info.setup.rules}.${LANGUAGES[name]}`) ??
      view.say(textbook.queue ? "code.by-queue" : "code.by-sweeps", { places });
    for (const tab of tabs) set(tab, { "aria-pressed": tab.value === name, hidden: view.display.hidesControls });
    if (wanted !== text) {
      [text, lines] = [wanted, {}];
      source.replaceChildren(...text.trimEnd().split("\n").map(row));
    }
    shown = "";
    follow();
  }

  // A listing that was hidden could not be scrolled.
  new ResizeObserver(() => view.session && update()).observe(source);
  return { element, update, follow };
}
