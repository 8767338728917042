// Runs the core's stress test on a program, in a worker of its own, since the test makes and judges very large inputs.

import { full } from "#builds";
import type { AttemptReport, StressReport } from "#types";
import { run, startWorker } from "../core/jobs.ts";
import type { Core } from "../core/wasm.ts";
import type { Log, Program, Progress } from "./runner/program.ts";
import type { Fault } from "./runner/streams.ts";

export interface TestResult {
  program: Program;
  /** The stress test, or else the run on the user's own input. Both are missing if the program does not compile. */
  stress?: StressReport;
  own?: AttemptReport;
  /** Of the compiler, or of the run that failed or could not be tested. */
  log?: Log;
  /** A fault that did not end that run, or else any run. */
  survivedFault?: Fault;
}

/** The worker's whole program. It is started from its own text, so it can use nothing outside itself. */
function stressWorker(core: Core) {
  const run = (test: unknown) =>
    new Promise((resolve) => {
      self.onmessage = ({ data }) => resolve(data);
      postMessage({ test });
    });

  self.onmessage = ({ data }) => {
    core.initSync({ module: data });
    self.onmessage = ({ data: { rules, first, isClass } }) =>
      core.stress(rules, first, isClass, run).then((stress) => postMessage({ stress }), reportError);
    postMessage({ isReady: true });
  };
}

/** Turns a forecast into a failure, if the judge's largest board is far out of reach. */
async function judgeSpeed(program: Program, stress: StressReport): Promise<StressReport> {
  if (!stress.forecast || stress.forecast.seconds < (await program.mostSeconds())) return stress;
  const { run, largest, seconds } = stress.forecast;
  const clue = { kind: "debug.too-slow", ...largest, minutes: Number((seconds / 60).toPrecision(1)) };
  return { ...stress, failure: { ...run, judged: undefined, log: { errors: run.log.errors } }, clues: [clue] };
}

/** Names mixed C and C++ streams as the cause of a failure, if it goes away once they are kept in sync. */
async function blameStreams(program: Program, stress: StressReport, rules: string) {
  const input = stress.failure?.request.input;
  const output = input && (await program.outputInSync(input));
  if (!output || output === stress.failure?.output) return stress;
  const { verdict } = await run("check", [await run("parse", [input, rules, null]), output]);
  return verdict === "accepted" ? { ...stress, clues: [{ kind: "debug.mixed-streams" }] } : stress;
}

/** @param order `first` is an input to start with, or empty. */
export async function stressTest(
  program: Program,
  order: { rules: string; first: string },
  signal: AbortSignal,
  onProgress: Progress,
): Promise<TestResult> {
  const worker = await startWorker(stressWorker, full);
  if (!worker) throw { kind: "debug.no-workers" };
  try {
    const built = await program.build(onProgress);
    if (built.fault) return { program, log: built };
    signal.throwIfAborted();
    const found: StressReport = await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = (event) => reject(event.message);
      worker.onmessage = ({ data: { test, stress } }) => {
        if (stress) return resolve(stress);
        onProgress(test.stage, test.done, test.total);
        program.run(test).then((ran) => worker.postMessage(ran), reject);
      };
      worker.postMessage({ ...order, isClass: program.isClass });
    });
    const stress = await judgeSpeed(program, await blameStreams(program, found, order.rules));
    const log: Log | undefined = (stress.failure ?? stress.untestedInput)?.log;
    const survivedFault = stress.failure ? log?.survivedFault : program.survivedFault;
    for (const fault of [log?.fault, survivedFault]) await program.locate(fault);
    return { program, stress, log, survivedFault };
  } finally {
    worker.terminate();
  }
}
