// The npm package. index.d.ts documents it.

import type { PlainPuzzle } from "#types";
import { run } from "../core/jobs.ts";
import { unpackSolution } from "../core/wire.ts";
import templates from "../locales/en.ts";
import { addTemplates, speaker } from "../ui/messages.ts";
import type { Puzzle } from "./index.js";

addTemplates("en", templates);

export type Api = typeof import("./index.js");

/** The core rejects with data, and callers expect an `Error`. */
const call: typeof run = (name, args) =>
  run(name, args).catch((message) => {
    throw Object.assign(new Error(speaker("en")(message)), message);
  });

function text(value: unknown, name: string) {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string`);
  return value;
}

const pack = (puzzle: Puzzle) => call("fromPlain", [puzzle as PlainPuzzle]);

const unpack = async (puzzle: Uint8Array) => (await call("toPlain", [puzzle])) as Puzzle;

export const parse: Api["parse"] = async (source, rules, { stamp } = {}) => {
  const cases = await call("parse", [
    text(source, "text"),
    text(rules, "rules"),
    stamp && Uint32Array.of(stamp.rows, stamp.cols),
  ]);
  const puzzles = [];
  for (const each of cases) puzzles.push(await unpack(each));
  return puzzles;
};

export const solve: Api["solve"] = async (puzzle, { plan = "short" } = {}) =>
  unpackSolution(await call("solve", [await pack(puzzle), plan]));

export const encode: Api["encode"] = async (puzzle) => call("encode", [await pack(puzzle)]);

export const decode: Api["decode"] = async (code) => unpack((await call("decode", [text(code, "code")])).link);
