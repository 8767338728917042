// Runs the core's hunt on a program. The hunt has a worker of its own, since it makes and judges very large inputs.

import { run, startWorker } from "../core/jobs.js";

/** @typedef {import("./runner/program.js").Program} Program */
/** @typedef {import("./runner/program.js").Log} Log */
/** @typedef {import("#types").StressReport} Hunted */

/**
 * @typedef {object} Findings
 * @property {import("./runner/program.js").Language} language
 * @property {import("#types").StressReport} [hunted] Missing if the program does not compile.
 * @property {Log} [log] Of the compiler, or of the run that failed or could not be tested.
 * @property {import("./runner/streams.js").Mishap} [remark] A slip that did not end that run, or else any run.
 * @property {import("./runner/streams.js").Mishap} [doubt] Why a failure here need not be one at the judge.
 */

/** The worker's whole program. It is started from its own text, so it can use nothing outside itself. @param {import("../core/wasm.js").Core} core */
function hunter(core) {
  /** @param {unknown} test */
  const run = (test) =>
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

/** Turns a forecast into a failure, if the judge's largest board is far out of reach. @param {Program} program @param {Hunted} hunted @returns {Promise<Hunted>} */
async function judgeSpeed(program, hunted) {
  if (!hunted.forecast || hunted.forecast.seconds < (await program.mostSeconds())) return hunted;
  const { run, largest, seconds } = hunted.forecast;
  const clue = { kind: "debug.too-slow", ...largest, minutes: Number((seconds / 60).toPrecision(1)) };
  return { ...hunted, failure: { ...run, judged: undefined, log: { errors: run.log.errors } }, clues: [clue] };
}

/** Names mixed C and C++ streams as the cause of a failure, if it goes away once they are kept in sync. @param {Program} program @param {Hunted} hunted @param {string} rules */
async function blameStreams(program, hunted, rules) {
  const input = hunted.failure?.input;
  const output = input && (await program.outputInSync(input));
  if (!output || output === hunted.failure?.output) return hunted;
  const { verdict } = await run("check", [await run("parse", [input, rules, null]), output]);
  return verdict === "accepted" ? { ...hunted, clues: [{ kind: "debug.mixed-streams" }] } : hunted;
}

/**
 * @param {Program} program
 * @param {{ rules: string, first: string }} order `first` is an input to start with, or empty.
 * @param {AbortSignal} signal
 * @param {import("./runner/program.js").Progress} onProgress
 * @returns {Promise<Findings>}
 */
export async function hunt(program, order, signal, onProgress) {
  const worker = await startWorker(hunter);
  if (!worker) throw { kind: "debug.no-workers" };
  const { language } = program;
  try {
    const built = await program.build(onProgress);
    if (built.mishap) return { language, log: built };
    signal.throwIfAborted();
    /** @type {Hunted} */
    const found = await new Promise((resolve, reject) => {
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
    /** @type {Log | undefined} */
    const log = (hunted.failure ?? hunted.untestedInput)?.log;
    const remark = hunted.failure ? log?.remark : program.remark;
    for (const mishap of [log?.mishap, remark]) await program.locate(mishap);
    return { language, hunted, log, remark, doubt: program.doubt };
  } finally {
    worker.terminate();
  }
}
