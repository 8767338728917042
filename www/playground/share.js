// The Share dialog, and its sections of links and text. Figures for authors are in share-figures.js.

import { run } from "../core/jobs.js";
import { countMoves } from "../core/wire.js";
import { button, h, set, write } from "../ui/dom.js";
import { remember, say, settings } from "./page.js";
import { embedSection, imageSection } from "./share-figures.js";
import { fragment } from "./snippets.js";
import { copyable, download, LONGEST_SHOWN, labeled, openDialog, sections } from "./widgets.js";
import { LONGEST_CODE } from "./workspace.js";

const isLocal = () =>
  location.protocol === "file:" || /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$|\.localhost$/.test(location.hostname);

/** The address that links start with. */
export const base = () => (isLocal() && settings.address) || location.href.split(/[?#]/)[0];

/** What is being shared: the puzzle, and the replay or game as it stood when the dialog opened. */
export class Subject {
  /** @type {Promise<import("#types").Answer> | undefined} */
  #answer;
  #shown;

  /** @param {import("./sheet.js").Sheet} sheet */
  constructor(sheet) {
    const { mode, board, playback, game, isTextbook } = sheet.session;
    this.sheet = sheet;
    this.session = sheet.session;
    /** Cells to point out, as `row,col` from 1. */
    this.marks = new Set(
      sheet.options
        .get("marks")
        ?.split(/[\s;]+/)
        .filter(Boolean),
    );
    if (mode === "replay")
      this.#shown = { moves: board.moves(), isPeel: playback.isPeel, step: playback.step, isTextbook };
    else if (game?.moves.length)
      this.#shown = { moves: game.moves, isPeel: game.isPeel, step: countMoves(game.moves), isTextbook: false };
  }

  get hasStep() {
    return this.#shown !== undefined;
  }

  /** @param {AbortSignal} signal */
  async answer(signal) {
    this.#answer ??= Promise.resolve(this.session.answer ?? run("solve", [this.session.packed, true], { signal }));
    return this.#answer.catch((error) => {
      this.#answer = undefined;
      throw error;
    });
  }

  /** The replay, with a code that carries its moves, so that its steps stay the same for good. @param {AbortSignal} signal */
  async replay(signal) {
    const solved = async () => {
      const { moves, possible, isPeeled } = await this.answer(signal);
      return { moves, isPeel: !possible && isPeeled, step: undefined, isTextbook: false };
    };
    const { moves, isPeel, step, isTextbook } = this.#shown ?? (await solved());
    const code = await run("encode", [this.session.packed, moves], { signal });
    return {
      code,
      step,
      steps: countMoves(moves),
      mode: isPeel ? "peel" : "paint",
      plan: isTextbook ? "textbook" : undefined,
    };
  }

  get markList() {
    return [...this.marks].join(" ");
  }

  get title() {
    return this.session.info.title || say(`page.rules.${this.sheet.rules}`);
  }
}

/** A link to copy or send. One that is too long comes with a warning and a file instead. @param {string} key @param {string} link */
function linkBox(key, link) {
  const url = `${base()}#${link}`;
  if (link.split("&")[0].length >= LONGEST_CODE) {
    const file = download("share.file", new Blob([link, "\n"]), "puzzle.peelback");
    const warning = h("p.warning", {}, say("share.too-long", { count: url.length }));
    return h(
      "div.stack",
      {},
      url.length > LONGEST_SHOWN ? h("strong", { "data-text": key }) : copyable(key, url),
      warning,
      file,
    );
  }
  const box = copyable(key, url);
  // Closing the share sheet rejects, and the link is on the screen anyway.
  if (typeof navigator.share === "function")
    box.firstChild?.appendChild(button("share.send", () => navigator.share({ url }).catch(() => {})));
  return box;
}

/** @param {Subject} subject @param {AbortSignal} signal */
async function challengeSection(subject, signal) {
  const { game, info } = subject.session;
  const answer = await subject.answer(signal);
  const par =
    game?.position.standing === "won" ? game.position.moves : answer.possible ? countMoves(answer.moves) : undefined;
  const link = fragment(await subject.sheet.code(), {
    mode: game?.isPeel ? "play-peel" : "play-paint",
    par,
    gallery: subject.sheet.options.get("gallery"),
    exercise: par === undefined,
  });
  const about =
    par === undefined ? "share.about-trick" : info.isPicture ? "share.about-challenge" : "share.about-tiling";
  return [h("p", {}, say(about, { count: par })), linkBox("share.challenge-link", link)];
}

/** @param {Subject} subject @param {AbortSignal} signal */
async function resultSection(subject, signal) {
  const { code, mode, steps } = await subject.replay(signal);
  const isWon = subject.session.game?.position.standing === "won";
  const link = fragment(code, {
    mode,
    step: steps,
    par: subject.sheet.options.get("par"),
    gallery: subject.sheet.options.get("gallery"),
    result: isWon ? steps : "impossible",
  });
  return [
    h("p", {}, say(isWon ? "share.about-result" : "share.about-proof", { count: steps })),
    linkBox("share.result-link", link),
  ];
}

/** @param {Subject} subject @param {AbortSignal} signal */
async function linkSection(subject, signal) {
  const plain = await subject.sheet.code();
  const nodes = [linkBox("share.plain-link", plain)];
  if (subject.hasStep) {
    const { code, mode, step, plan } = await subject.replay(signal);
    nodes.push(linkBox("share.step-link", fragment(code, { mode, step, plan, marks: subject.markList })));
    if (subject.session.mode === "play")
      nodes.push(linkBox("share.game-link", fragment(code, { mode: `play-${mode}` })));
  } else {
    nodes.push(h("p.muted", { "data-text": "share.no-step" }));
  }
  return plain.length < LONGEST_CODE
    ? [...nodes, download("share.file", new Blob([plain, "\n"]), "puzzle.peelback")]
    : nodes;
}

/** @param {Subject} subject @param {AbortSignal} signal */
async function textSection(subject, signal) {
  const { packed } = subject.session;
  const { possible, moves } = await subject.answer(signal);
  const [input, answer] = await Promise.all([
    run("inputText", [packed], { signal }),
    run("answerText", [packed, possible ? moves : null], { signal }),
  ]);
  return [
    copyable("share.input", input, { rows: 6, file: "input.txt" }),
    copyable("share.answer", answer, { rows: 6, file: "answer.txt" }),
  ];
}

/** Others cannot open a link to this machine, so this asks for an address that they can. @param {() => void} refresh */
function addressField(refresh) {
  const note = h("p.warning");
  const tell = () => write(note, say(settings.address ? "share.local-replaced" : "share.local"));
  const onchange = () => {
    const address = box.value.trim();
    const isValid = address === "" || (/^https?:\/\/\S+$/i.test(address) && box.validity.valid);
    set(box, { "aria-invalid": !isValid });
    if (!isValid) return write(note, say("share.bad-address"));
    const url = address && Object.assign(new URL(address), { hash: "", search: "" });
    // Without its final slash, a folder would be taken for a file beside the script.
    remember({ address: url ? url.href.replace(/(\.html?|\/)?$/, (end) => end || "/") : undefined });
    tell();
    refresh();
  };
  const box = h("input", { type: "url", value: settings.address, placeholder: "https://…", onchange });
  tell();
  return h("div.stack.local", {}, note, labeled("share.address", box));
}

/** @param {import("./workspace.js").Workspace} workspace @param {boolean} [isResult] Whether it is to report a finished game. */
export function openShare({ sheet }, isResult = false) {
  if (!sheet) return;
  const { session } = sheet;
  if (session.mode === "replay") session.playback.pause();
  const subject = new Subject(sheet);
  const builders = {
    ...(isResult && { result: resultSection }),
    challenge: challengeSection,
    link: linkSection,
    embed: embedSection,
    image: imageSection,
    text: textSection,
  };
  const tabs = sections(
    Object.fromEntries(
      Object.entries(builders).map(([name, build]) => [
        `share.${name}`,
        (/** @type {AbortSignal} */ signal) => build(subject, signal),
      ]),
    ),
  );
  const retitle = () => {
    session.edit((board) => board.setTitle(title.value), { keepsAnswer: true });
    tabs.refresh();
  };
  const title = h("input", { type: "text", maxlength: 200, value: session.info.title, onchange: retitle });
  const signal = openDialog(
    "page.share",
    ...tabs.nodes,
    ...(session.game ? [] : [labeled("share.title", title)]),
    ...(isLocal() ? [addressField(tabs.refresh)] : []),
  );
  signal.addEventListener("abort", tabs.stop);
}
