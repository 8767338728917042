// Judges an output that the user has pasted, for an input of any problem.

import type { RecognizedCase, Setup } from "#types";
import { isCanceled, run } from "../core/jobs.ts";

/** The readings whose judge writes its input just like `text`, apart from spacing. If none does, all of them. */
async function inJudgesFormat(readings: RecognizedCase[][], text: string, signal: AbortSignal) {
  if (readings.length < 2) return readings;
  const written = await Promise.all(
    readings.map((cases) => run("inputText", [cases.map(({ puzzle }) => puzzle)], { signal })),
  );
  const own = readings.filter((_, at) => written[at].replace(/\s+/g, "") === text.replace(/\s+/g, ""));
  return own.length > 0 ? own : readings;
}

/** Resolves to the input's cases and the judgment. `setup` fills in whatever the input leaves out. */
export async function checkOutput(input: string, output: string, setup: Setup | undefined, signal: AbortSignal) {
  const readings = await run("recognize", [input, setup], { signal }).catch((why) => {
    throw isCanceled(why) ? why : { kind: "checker.bad-input", why };
  });
  if (readings.length === 0) throw { kind: "checker.bad-input", why: { kind: "text.no-board" } };
  // Where the input fits several problems, its own format or else the output's tells which is meant.
  const judged = [];
  for (const cases of await inJudgesFormat(readings, input, signal)) {
    const judgment = await run("check", [cases.map(({ puzzle }) => puzzle), output], { signal });
    if (judgment.verdict !== "malformed") return { cases, judgment };
    judged.push({ cases, judgment });
  }
  return judged[0];
}
