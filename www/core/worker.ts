import type { JobName } from "./jobs.ts";
import type { Core } from "./wasm.ts";

export type JobFunction = (report: (percentOrResult: number | object) => void, ...args: unknown[]) => unknown;

/**
 * The worker's whole program. It is started from its own text, so it can use nothing outside itself.
 * The first message brings the compiled module. Each later one names a job, and is answered before the next comes.
 */
export function serve(core: Core) {
  /** Milliseconds between reports of progress. Each costs the main thread a redraw, which the result would wait behind. */
  const PAUSE = 100;
  let reported = 0;

  /** A job reports its progress as a number, and may report a result so far as an object. */
  function report(value: number | object) {
    if (typeof value === "object") return postMessage({ interim: value });
    if (performance.now() - reported < PAUSE) return;
    reported = performance.now();
    postMessage({ percent: value });
  }

  self.onmessage = ({ data }) => {
    core.initSync({ module: data });
    self.onmessage = ({ data: { name, args } }) => {
      try {
        reported = performance.now();
        const job = core[name as JobName] as JobFunction;
        const result = job(report, ...args);
        const parts = ArrayBuffer.isView(result) || typeof result !== "object" ? [result] : Object.values(result ?? {});
        postMessage({ result }, { transfer: parts.filter(ArrayBuffer.isView).map((part) => part.buffer) });
      } catch (error) {
        postMessage({ error: error instanceof Error ? String(error) : error });
      }
    };
    postMessage({ isReady: true });
  };
}
