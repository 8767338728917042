// Runs the core's jobs one at a time: in a worker that all players share, or on the main thread if workers are refused.
// The table of jobs is the core's own exports, so there is no second list to keep in step.

import type { Build } from "#builds";
import { asMessage, buildFor, type Core, compile, discard, load } from "./wasm.ts";
import { type JobFunction, serve } from "./worker.ts";

export type JobName = Exclude<keyof Core, "SessionHandle" | "stress" | "default" | "initSync">;
/** The core's functions take a callback for progress first, which this module supplies. */
type Arguments<Name extends JobName> = Parameters<Core[Name]> extends [unknown, ...infer Rest] ? Rest : never;
type Result<Name extends JobName> = ReturnType<Core[Name]>;

export interface JobOptions {
  signal?: AbortSignal;
  onProgress?: (percent: number) => void;
  /** Takes each result that a job reports on its way. */
  onInterim?: (result: unknown) => void;
}

export interface Job extends JobOptions {
  name: JobName;
  args: unknown[];
  percent?: number;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  cancel(): void;
}

/** The first job is the one that is running. */
const queue: Job[] = [];
/** The worker, which is missing if workers are refused, and the build that it runs. */
let started: { worker: Promise<Worker | undefined>; build: Build } | undefined;
let watcher: ((running: Job | undefined) => void) | undefined;

/** Calls `onChange` whenever the running job changes or makes progress. */
export function watchJobs(onChange: typeof watcher) {
  watcher = onChange;
}

/** Runs a job in the worker. Rejects with a message, or with an `AbortError` if the job is canceled. */
export function run<Name extends JobName>(name: Name, args: Arguments<Name>, options: JobOptions = {}) {
  const { signal } = options;
  let cancel = () => {};
  return new Promise<Result<Name>>((resolve, reject) => {
    signal?.throwIfAborted();
    cancel = () => {
      if (queue[0] === job) replaceWorker();
      finish(job, () => reject(signal?.reason ?? AbortSignal.abort().reason));
    };
    const job: Job = { name, args, ...options, resolve, reject, cancel };
    signal?.addEventListener("abort", cancel);
    if (queue.push(job) === 1) begin(job);
  }).finally(() => signal?.removeEventListener("abort", cancel));
}

/** Runs a job on the main thread. */
export async function runHere<Name extends JobName>(name: Name, args: Arguments<Name>, { onInterim }: JobOptions = {}) {
  const job = ((await load())[name] ?? (await load(await buildFor(name)))[name]) as JobFunction;
  return job((value) => typeof value === "object" && onInterim?.(value), ...args) as Result<Name>;
}

/** Whether writing a packed puzzle or link could take longer than a frame. */
export const isLarge = (packed: Uint8Array) => packed.length > 20_000;

/** Runs a job on a packed link. A small link is done on the main thread, so that it never waits behind a solve. */
export function runOn<Name extends "encode" | "tag" | "checkAgain">(name: Name, link: Uint8Array) {
  return (isLarge(link) ? run : runHere)(name, [link] as Arguments<Name>);
}

/** Whether a job ended because it was canceled, which is not a failure. */
export const isCanceled = (error: unknown) => error instanceof DOMException && error.name === "AbortError";

function advance(job: Job, percent: number) {
  job.percent = percent;
  job.onProgress?.(percent);
  watcher?.(queue[0]);
}

function finish(job: Job, settle: () => void) {
  const at = queue.indexOf(job);
  if (at < 0) return;
  queue.splice(at, 1);
  settle();
  if (queue.length === 0) watcher?.(undefined);
  else if (at === 0) begin(queue[0]);
}

function fail(job: Job, error: unknown) {
  const message = asMessage(error);
  if (message.kind.startsWith("core.")) replaceWorker();
  finish(job, () => job.reject(message));
}

async function begin(job: Job) {
  watcher?.(job);
  try {
    const build = await buildFor(job.name);
    if (queue[0] !== job) return;
    if (started?.build !== build) replaceWorker();
    started ??= { worker: startWorker(serve, build), build };
    const worker = await started.worker;
    if (queue[0] !== job) return;
    if (!worker) {
      const result = await runHere(job.name, job.args as Arguments<JobName>, job);
      return finish(job, () => job.resolve(result));
    }
    worker.onmessage = ({ data }) => {
      if ("percent" in data) advance(job, data.percent);
      else if ("interim" in data) job.onInterim?.(data.interim);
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
  started?.worker.then(
    (worker) => worker?.terminate(),
    () => {},
  );
  started = undefined;
}

/**
 * Starts a worker with its own instance of the core. Resolves to nothing if workers are refused.
 * @param program Uses nothing outside itself. Its first message is the compiled module, which it must answer.
 */
export async function startWorker(program: (core: Core) => void, build: Build) {
  const module = await compile(build);
  const address = URL.createObjectURL(new Blob([`(${program})((${build.createGlue})())`], { type: "text/javascript" }));
  // A refusal may be thrown at once or come later as an event.
  return new Promise<Worker>((resolve, reject) => {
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
