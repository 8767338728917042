// The sections of the Share dialog that make figures for a tutorial: the embedded player, and images.

import { run } from "../core/jobs.js";
import { unpackSolution } from "../core/wire.js";
import { views } from "../player/element.js";
import { button, h, set, write } from "../ui/dom.js";
import { explain, say } from "./page.js";
import { base } from "./share.js";
import { element, fragment, iframe, markdown } from "./snippets.js";
import { checkbox, copyable, download, fill, labeled, select } from "./widgets.js";

/** @typedef {import("./share.js").Subject} Subject */

const TYPES = { gif: "image/gif", png: "image/png", svg: "image/svg+xml" };

/** @param {Subject} subject @param {AbortSignal} signal */
export async function embedSection(subject, signal) {
  const [plain, replay] = await Promise.all([subject.sheet.code(), subject.replay(signal)]);
  const choices = { kind: "replay", autoplay: false, hints: true, caption: "" };
  const player = h("peelback-player", { theme: document.documentElement.dataset.theme });
  const view = views.get(player);
  const output = h("div.stack");
  /** @param {Partial<typeof choices>} change */
  const choose = (change) => {
    Object.assign(choices, change);
    update();
  };
  const kinds = {
    replay: "share.kind-replay",
    figure: "share.kind-figure",
    editable: "share.kind-editable",
    paint: "share.kind-paint",
    peel: "share.kind-peel",
  };
  const autoplay = checkbox("share.autoplay", false, (autoplay) => choose({ autoplay }));
  const hints = checkbox("share.hints", true, (hints) => choose({ hints }));
  /** @type {HTMLInputElement} */
  const caption = h("input", { type: "text", oninput: () => choose({ caption: caption.value }) });

  /** @returns {import("./snippets.js").Options & { puzzle: string }} */
  function attributes() {
    const { kind, caption } = choices;
    const { code, mode, step, steps, plan } = replay;
    const common = { marks: subject.markList, caption };
    if (kind === "replay") return { puzzle: code, mode, step, plan, autoplay: choices.autoplay, ...common };
    if (kind === "figure") return { puzzle: code, mode, step: step ?? steps, plan, controls: "none", ...common };
    if (kind === "editable") return { puzzle: plain, editable: true, ...common };
    return { puzzle: plain, mode: `play-${kind}`, exercise: true, hints: choices.hints ? undefined : "off", ...common };
  }

  function update() {
    const { puzzle, ...options } = attributes();
    const stale = player.getAttributeNames().filter((name) => name !== "theme");
    set(player, {
      ...Object.fromEntries(stale.map((name) => [name, undefined])),
      puzzle,
      ...options,
      caption: options.caption || undefined,
    });
    autoplay.hidden = choices.kind !== "replay";
    hints.hidden = !options.exercise;
    fill(
      output,
      copyable("share.snippet", element(base(), { puzzle, ...options, playground: base() }), {
        rows: 3,
        file: "snippet.html",
      }),
      copyable("share.iframe", iframe(base(), fragment(puzzle, options), subject.title), { file: "iframe.html" }),
    );
  }

  /** @param {import("#types").Cell} cell */
  function toggleMark({ row, col }) {
    const mark = `${row + 1},${col + 1}`;
    if (!subject.marks.delete(mark)) subject.marks.add(mark);
    update();
  }

  player.addEventListener("ready", () => view && Object.assign(view.session, { onPick: toggleMark }));
  // What the author steps to in the preview is where the snippet opens.
  player.addEventListener("step", () => {
    if (view?.session.playback.isPlaying || player.steps === 0 || choices.autoplay) return;
    Object.assign(replay, { step: player.step, mode: view?.session.playback.isPeel ? "peel" : "paint" });
    update();
  });
  signal.addEventListener("abort", () => {
    const { session } = view ?? {};
    view?.show(undefined);
    session?.board.free();
  });
  update();
  const form = h(
    "div.fields",
    {},
    labeled(
      "share.kind",
      select(kinds, "replay", (kind) => choose({ kind })),
    ),
    labeled("share.caption", caption),
  );
  const script = h("a.button", { href: "peelback.js", download: "peelback.js", "data-text": "share.script" });
  return [
    form,
    autoplay,
    hints,
    h("p.muted", { "data-text": "share.click-to-mark" }),
    player,
    output,
    h("p.muted", { "data-text": "share.about-script" }),
    script,
  ];
}

/** @param {Subject} subject @param {AbortSignal} signal */
export async function imageSection(subject, signal) {
  const [{ code, mode, step, steps }, answer] = await Promise.all([subject.replay(signal), subject.answer(signal)]);
  const witness =
    answer.possible || answer.moves.length !== 3 * steps
      ? []
      : unpackSolution({ ...answer, moves: new Uint32Array() }).witness;
  const marks = subject.markList || witness.map(({ row, col }) => `${row + 1},${col + 1}`).join(" ");
  const chosen = h("input", { type: "text", value: step ?? steps });
  const progress = h("progress", { max: 100, "data-label": "page.working" });
  let job = new AbortController();
  const waiting = h(
    "div.waiting",
    { hidden: true },
    progress,
    button("ui.cancel", () => job.abort()),
  );
  const problem = h("p.error", { role: "alert" });
  const result = h("div.stack");
  const link = `${base()}#${fragment(code, { mode, marks: subject.markList })}`;
  const forMarkdown = h("div", {}, copyable("share.markdown", markdown(subject.title, "peelback.gif", link)));

  /** @param {keyof typeof TYPES} format */
  async function make(format) {
    job.abort();
    const mine = new AbortController();
    job = mine;
    const list = format === "gif" ? [] : chosen.value.split(/[\s,，、]+/).filter(Boolean);
    write(problem, "");
    try {
      const found = list.find((word) => !/^\d{1,9}$/.test(word));
      if (found) throw { kind: "share.bad-step", found };
      waiting.hidden = false;
      progress.removeAttribute("value");
      const onProgress = (/** @type {number} */ percent) => set(progress, { value: percent });
      const bytes = await run("render", [fragment(code, { mode, marks }), format, Uint32Array.from(list, Number)], {
        signal: mine.signal,
        onProgress,
      });
      const file = new Blob([/** @type {BlobPart} */ (bytes)], { type: TYPES[format] });
      // Browsers inside chat apps can save an image by a long press only if it is a data URL.
      const reader = Object.assign(new FileReader(), { onload: () => set(image, { src: `${reader.result}` }) });
      const image = h("img.export", { alt: subject.title });
      reader.readAsDataURL(file);
      fill(result, image, download("page.download", file, `peelback.${format}`));
      fill(forMarkdown, copyable("share.markdown", markdown(subject.title, `peelback.${format}`, link)));
    } catch (error) {
      write(problem, explain(error));
    }
    if (job === mine) waiting.hidden = true;
  }

  signal.addEventListener("abort", () => job.abort());
  const makers = /** @type {const} */ (["gif", "png", "svg"]).map((format) =>
    button(`share.${format}`, () => make(format)),
  );
  return [
    h("label", {}, say("share.steps", { steps }), chosen),
    h("div.row", {}, ...makers),
    waiting,
    problem,
    result,
    forMarkdown,
  ];
}
