// Reads the element's attributes, or the options of a link, which have the same names.

/** @typedef {(name: string) => string | null} Source Gives an attribute's value. */

/** The options that a link may carry. */
export const LINK_OPTIONS = [
  "mode",
  "step",
  "moves",
  "marks",
  "caption",
  "plan",
  "par",
  "exercise",
  "editable",
  "hints",
  "autoplay",
  "loop",
  "speed",
  "controls",
  "theme",
  "lang",
];

/** The options after the code in a link. @param {string} link */
export function optionsOf(link) {
  return new URLSearchParams(link.slice(link.indexOf("#") + 1).replace(/^[^&]*/, ""));
}

/** @param {string | null} value */
const isOn = (value) => value !== null && value !== "false";

/** @param {string | null} value */
const count = (value) =>
  value === "last" ? Infinity : value && Number(value) >= 0 ? Math.floor(Number(value)) : undefined;

/** @param {Source} get */
export function readOptions(get) {
  return {
    editable: isOn(get("editable")),
    controls: get("controls") !== "none",
    hints: get("hints") !== "off",
    exercise: isOn(get("exercise")),
    par: count(get("par")),
    caption: get("caption") ?? undefined,
  };
}

/** @param {Source} get */
export function readPace(get) {
  return { speed: Number(get("speed")) > 0 ? Number(get("speed")) : 1, loops: isOn(get("loop")) };
}

/**
 * @param {Source} get
 * @param {import("#types").Board} board
 * @param {Uint32Array | null | undefined} carried The moves in the puzzle's code.
 * @returns {import("./session.js").Presentation}
 */
export function readPresentation(get, board, carried) {
  const mode = get("mode") || undefined;
  if (mode && !/^(play-)?(paint|peel)$/.test(mode)) throw { kind: "list.mode", found: mode };
  const listed = get("moves");
  return {
    mode,
    step: count(get("step")),
    moves: listed === null ? carried : board.readMoves(listed, !!mode?.endsWith("peel")),
    isTextbook: get("plan") === "textbook",
    autoplay: isOn(get("autoplay")),
  };
}

/** Whether anything asks for more than the picture. @param {import("./session.js").Presentation} presentation */
export const isPlain = ({ mode, step, moves, isTextbook, autoplay }) =>
  !mode && step === undefined && !moves && !isTextbook && !autoplay;
