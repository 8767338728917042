import type { AttemptReport } from "#types";
import { run } from "../../core/jobs.ts";
import type { Program } from "../runner/program.ts";
import { RecordedRun } from "./recorded-run.ts";

/** Runs a program once more on the input of an `attempt`, and has the core review the recording. */
export async function record(program: Program, attempt: AttemptReport, signal: AbortSignal) {
  const recording = await program.record(attempt.request, attempt);
  if (recording.steps.length === 0) throw { kind: "run.no-steps" };
  const review = await run("reviewRun", [attempt.cases, recording], { signal });
  return new RecordedRun(recording, review, attempt.cases.length, program.source);
}
