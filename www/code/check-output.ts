// Judges an output that the user has pasted, for an input of any problem.

import type { RecognizedCase, Rules } from "#types";
import { isCanceled, run } from "../core/jobs.ts";
import { nameSetup, withHandle } from "../page/thumbnail.ts";
import { starterOf } from "../workspace/gallery.ts";
import { OpenSet } from "../workspace/open-set.ts";
import type { Report } from "./report.ts";

/** The readings whose judge writes its input just like `text`, apart from spacing. If none does, all of them. */
async function inJudgesFormat(readings: RecognizedCase[][], text: string, signal: AbortSignal) {
  if (readings.length < 2) return readings;
  const written = await Promise.all(
    readings.map((cases) => run("inputText", [cases.map(({ puzzle }) => puzzle)], { signal })),
  );
  const own = readings.filter((_, at) => written[at].replace(/\s+/g, "") === text.replace(/\s+/g, ""));
  return own.length > 0 ? own : readings;
}

/** Resolves to the input's cases and the judgment. If the input fits several problems, `rules` is tried first. */
async function judge(rules: Rules, input: string, output: string, signal: AbortSignal) {
  const { setup } = await withHandle(await starterOf(rules), (handle) => handle.info());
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

export async function checkOutput(rules: Rules, input: string, output: string, signal: AbortSignal): Promise<Report> {
  const { cases, judgment } = await judge(rules, input, output, signal);
  const { verdict, reason, link, isRightPlan, case: index } = judgment;
  const judged = cases[index] ?? cases[0];
  const notes = [{ words: { kind: `checker.${verdict}`, reason } }];
  const otherRules =
    judged.setup.rules === rules ? [] : [{ words: { kind: "checker.read-as", what: nameSetup(judged) } }];
  return {
    verdict: verdict === "accepted" ? "passed" : "failed",
    notes: [...notes, ...otherRules],
    link,
    isRightPlan,
    place: cases.length > 1 ? { set: OpenSet.ofCases(cases), index } : undefined,
  };
}
