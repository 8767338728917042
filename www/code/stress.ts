// Runs the core's hunt on a program. The hunt has a worker of its own, since it makes and judges very large inputs.

import type { StressReport } from "#types";
import { run, startWorker } from "../core/jobs.ts";
import type { Core } from "../core/wasm.ts";
import type { Language, Log, Program, Progress } from "./runner/program.ts";
import type { Mishap } from "./runner/streams.ts";

export type Hunted = StressReport;

export interface Findings {
  language: Language;
  /** Missing if the program does not compile. */
  hunted?: StressReport;
  /** Of the compiler, or of the run that failed or could not be tested. */
  log?: Log;
  /** A slip that did not end that run, or else any run. */
  remark?: Mishap;
  /** Why a failure here need not be one at the judge. */
  doubt?: Mishap;
}

/** The worker's whole program. It is started from its own text, so it can use nothing outside itself. */
function hunter(core: Core) {
  const run = (test: unknown) =>
    new Promise((resolve) => {
      self.onmessage = ({ data }) => resolve(data);
      postMessage({ test });
    });

  self.onmessage = ({ data }) => {
    core.initSync({ module: data });
    self.onmessage = ({ data: { rules, first, isClass } }) =>
      core.stress(rules, first, isClass, run).then((hunted) => postMessage({ hunted }), reportError);
    postMessage({ isReady: true });
  };
}

/** Turns a forecast into a failure, if the judge's largest board is far out of reach. */
async function judgeSpeed(program: Program, hunted: Hunted): Promise<Hunted> {
  if (!hunted.forecast || hunted.forecast.seconds < (await program.mostSeconds())) return hunted;
  const { run, largest, seconds } = hunted.forecast;
  const clue = { kind: "debug.too-slow", ...largest, minutes: Number((seconds / 60).toPrecision(1)) };
  return { ...hunted, failure: { ...run, judged: undefined, log: { errors: run.log.errors } }, clues: [clue] };
}

/** Names mixed C and C++ streams as the cause of a failure, if it goes away once they are kept in sync. */
async function blameStreams(program: Program, hunted: Hunted, rules: string) {
  const input = hunted.failure?.input;
  const output = input && (await program.outputInSync(input));
  if (!output || output === hunted.failure?.output) return hunted;
  const { verdict } = await run("check", [await run("parse", [input, rules, null]), output]);
  return verdict === "accepted" ? { ...hunted, clues: [{ kind: "debug.mixed-streams" }] } : hunted;
}

/** @param order `first` is an input to start with, or empty. */
export async function hunt(
  program: Program,
  order: { rules: string; first: string },
  signal: AbortSignal,
  onProgress: Progress,
): Promise<Findings> {
  const worker = await startWorker(hunter);
  if (!worker) throw { kind: "debug.no-workers" };
  const { language } = program;
  try {
    const built = await program.build(onProgress);
    if (built.mishap) return { language, log: built };
    signal.throwIfAborted();
    const found: Hunted = await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = (event) => reject(event.message);
      worker.onmessage = ({ data: { test, hunted } }) => {
        if (hunted) return resolve(hunted);
        onProgress(test.stage, test.done, test.total);
        program.run(test).then((ran) => worker.postMessage(ran), reject);
      };
      worker.postMessage({ ...order, isClass: program.isClass });
    });
    const hunted = await judgeSpeed(program, await blameStreams(program, found, order.rules));
    const log: Log | undefined = (hunted.failure ?? hunted.untestedInput)?.log;
    const remark = hunted.failure ? log?.remark : program.remark;
    for (const mishap of [log?.mishap, remark]) await program.locate(mishap);
    return { language, hunted, log, remark, doubt: program.doubt };
  } finally {
    worker.terminate();
  }
}
