// The npm package. index.d.ts documents it.

import { run } from "../core/jobs.js";
import { unpackSolution } from "../core/wire.js";
import { speaker } from "../ui/messages.js";
import { addPageWords } from "../ui/page-messages.js";

addPageWords();

/** @typedef {typeof import("./index.js")} Api */

/** The core rejects with data, and callers expect an `Error`. @type {typeof run} */
const call = (name, args) =>
  run(name, args).catch((message) => {
    throw Object.assign(new Error(speaker("en")(message)), message);
  });

/** @param {unknown} value @param {string} name */
function text(value, name) {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string`);
  return value;
}

/** @param {import("./index.js").Puzzle} puzzle */
const pack = (puzzle) => call("fromPlain", [/** @type {import("#types").PlainPuzzle} */ (puzzle)]);

/** @param {Uint8Array} puzzle */
const unpack = async (puzzle) => /** @type {import("./index.js").Puzzle} */ (await call("toPlain", [puzzle]));

/** @type {Api["parse"]} */
export const parse = async (source, rules, { stamp } = {}) => {
  const cases = await call("parse", [
    text(source, "text"),
    text(rules, "rules"),
    stamp && Uint32Array.of(stamp.rows, stamp.cols),
  ]);
  const puzzles = [];
  for (const each of cases) puzzles.push(await unpack(each));
  return puzzles;
};

/** @type {Api["solve"]} */
export const solve = async (puzzle, { plan } = {}) =>
  unpackSolution(await call("solve", [await pack(puzzle), plan !== "quick"]));

/** @type {Api["encode"]} */
export const encode = async (puzzle) => call("encode", [await pack(puzzle)]);

/** @type {Api["decode"]} */
export const decode = async (code) => unpack((await call("decode", [text(code, "code")])).link);
