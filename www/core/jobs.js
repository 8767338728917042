// Runs the core's jobs one at a time: in a worker that all players share, or here where workers are refused.
// The table of jobs is the core's own exports, so there is no second list to keep in step.

import { asMessage, compile, createGlue, discard, load } from "./wasm.js";
import { serve } from "./worker.js";

/** @typedef {import("./wasm.js").Core} Core */
/** @typedef {Exclude<keyof Core, "SessionHandle" | "stress" | "default" | "initSync">} JobName */
/** @typedef {{ signal?: AbortSignal, onProgress?: (percent: number) => void }} Options */
/** @typedef {Options & { name: JobName, args: unknown[], percent?: number, resolve(result: any): void, reject(error: unknown): void, cancel(): void }} Job */

/** The first job is the one running. @type {Job[]} */
const queue = [];
/** Resolves to nothing if workers are refused. @type {Promise<Worker | undefined> | undefined} */
let starting;
/** @type {((running: Job | undefined) => void) | undefined} */
let watcher;

/** @param {typeof watcher} onChange Is told which job runs, whenever that changes or gets further. */
export function watchJobs(onChange) {
  watcher = onChange;
}

/**
 * Rejects with a message, or with an `AbortError` once it is canceled.
 * @template {JobName} Name
 * @param {Name} name
 * @param {Parameters<Core[Name]> extends [unknown, ...infer Rest] ? Rest : never} args
 * @param {Options} [options]
 * @returns {Promise<ReturnType<Core[Name]>>}
 */
export function run(name, args, options = {}) {
  const { signal } = options;
  let cancel = () => {};
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    cancel = () => {
      if (queue[0] === job) replaceWorker();
      finish(job, () => reject(signal?.reason ?? AbortSignal.abort().reason));
    };
    const job = { name, args, ...options, resolve, reject, cancel };
    signal?.addEventListener("abort", cancel);
    if (queue.push(job) === 1) begin(job);
  }).finally(() => signal?.removeEventListener("abort", cancel));
}

/** Whether writing a packed puzzle or link could take longer than a frame. @param {Uint8Array} packed */
export const isLarge = (packed) => packed.length > 20_000;

/**
 * Runs a job that writes or judges a packed link. A small one is done here, so that it never waits behind a solve.
 * @template {"encode" | "tag" | "checkAgain"} Name
 * @param {Name} name
 * @param {Uint8Array} link
 * @returns {Promise<ReturnType<Core[Name]>>}
 */
export async function runOn(name, link) {
  return (isLarge(link) ? run : runHere)(name, /** @type {any} */ ([link]));
}

/** Runs a job on the main thread. @type {typeof run} */
export const runHere = async (name, args) => /** @type {Function} */ ((await load())[name])(() => {}, ...args);

/** Whether a job ended because it was canceled, which is no failure. @param {unknown} error */
export const isCanceled = (error) => error instanceof DOMException && error.name === "AbortError";

/** @param {Job} job @param {number} percent */
function advance(job, percent) {
  job.percent = percent;
  job.onProgress?.(percent);
  watcher?.(queue[0]);
}

/** @param {Job} job @param {() => void} settle */
function finish(job, settle) {
  const at = queue.indexOf(job);
  if (at < 0) return;
  queue.splice(at, 1);
  settle();
  if (queue.length === 0) watcher?.(undefined);
  else if (at === 0) begin(queue[0]);
}

/** @param {Job} job @param {unknown} error */
function fail(job, error) {
  const message = asMessage(error);
  if (message.kind === "core.crashed") replaceWorker();
  finish(job, () => job.reject(message));
}

/** @param {Job} job */
async function begin(job) {
  watcher?.(job);
  try {
    starting ??= startWorker(serve);
    const worker = await starting;
    if (queue[0] !== job) return;
    if (!worker) {
      const result = await runHere(job.name, /** @type {any} */ (job.args));
      return finish(job, () => job.resolve(result));
    }
    worker.onmessage = ({ data }) => {
      if ("percent" in data) advance(job, data.percent);
      else if ("error" in data) fail(job, data.error);
      else finish(job, () => job.resolve(data.result));
    };
    worker.onerror = (event) => fail(job, event.message);
    worker.postMessage({ name: job.name, args: job.args });
  } catch (error) {
    if (error instanceof Error) discard();
    fail(job, error);
  }
}

/** Nothing can interrupt a running job, and a trap ruins its instance, so both end the worker. */
function replaceWorker() {
  starting?.then(
    (worker) => worker?.terminate(),
    () => {},
  );
  starting = undefined;
}

/**
 * Resolves to nothing if workers are refused.
 * @param {(core: Core) => void} program It stands alone, takes the compiled module as its first message, and answers that.
 * @returns {Promise<Worker | undefined>}
 */
export async function startWorker(program) {
  const module = await compile();
  const address = URL.createObjectURL(new Blob([`(${program})((${createGlue})())`], { type: "text/javascript" }));
  // A refusal may be thrown at once or come later as an event.
  return new Promise((resolve, reject) => {
    const worker = new Worker(address);
    worker.onmessage = () => resolve(worker);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      reject();
    };
    worker.postMessage(module);
  })
    .catch(() => undefined)
    .finally(() => URL.revokeObjectURL(address));
}
