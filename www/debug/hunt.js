// Runs the core's hunt on a program. The hunt has a worker of its own, since it makes and judges very large inputs.

import { startWorker } from "../core/jobs.js";

/** @typedef {import("./runner/program.js").Program} Program */
/** @typedef {import("./runner/program.js").Log} Log */

/**
 * @typedef {object} Findings
 * @property {import("./runner/program.js").Language} language
 * @property {string} [doubted] The rules, if it made nothing of their very first input.
 * @property {import("#types").Hunted} [hunted] Missing if the program does not compile.
 * @property {Log} [log] Of the compiler, or of the run that failed or could not be tested.
 * @property {import("./runner/streams.js").Mishap} [remark] A slip that did not end that run, or else any run.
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
    self.onmessage = ({ data: { rules, first } }) =>
      core.hunt(rules, first, run).then((hunted) => postMessage({ hunted }), reportError);
    postMessage({ isReady: true });
  };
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
    /** @type {import("#types").Hunted} */
    const hunted = await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = (event) => reject(event.message);
      worker.onmessage = ({ data: { test, hunted } }) => {
        if (hunted) return resolve(hunted);
        onProgress(test.stage, test.done, test.total);
        program.run(test).then((ran) => worker.postMessage(ran), reject);
      };
      worker.postMessage(order);
    });
    /** @type {Log | undefined} */
    const log = (hunted.fault ?? hunted.gap)?.log;
    const remark = hunted.fault ? log?.remark : program.remark;
    for (const mishap of [log?.mishap, remark]) await program.locate(mishap);
    const isExplained = hunted.fault?.judged?.[0] === "wrong" || log?.mishap?.kind === "file";
    const isLost = hunted.right === 0 && !order.first && !isExplained;
    return { language, hunted, log, remark, doubted: isLost ? order.rules : undefined };
  } finally {
    worker.terminate();
  }
}
