/**
 * The worker's whole program. It is started from its own text, so it can use nothing outside itself.
 * The first message brings the compiled module. Each later one names a job, and is answered before the next comes.
 * @param {import("./wasm.js").Core} core
 */
export function serve(core) {
  /** Milliseconds between reports of progress. Each costs the main thread a redraw, which the result would wait behind. */
  const PAUSE = 100;
  let reported = 0;

  /** @param {number} percent */
  function report(percent) {
    if (performance.now() - reported < PAUSE) return;
    reported = performance.now();
    postMessage({ percent });
  }

  self.onmessage = ({ data }) => {
    core.initSync({ module: data });
    self.onmessage = ({ data: { name, args } }) => {
      try {
        reported = performance.now();
        const job = /** @type {Function} */ (core[/** @type {import("./jobs.js").JobName} */ (name)]);
        const result = job(report, ...args);
        const parts = ArrayBuffer.isView(result) || typeof result !== "object" ? [result] : Object.values(result);
        postMessage({ result }, { transfer: parts.filter(ArrayBuffer.isView).map((part) => part.buffer) });
      } catch (error) {
        postMessage({ error: error instanceof Error ? String(error) : error });
      }
    };
    postMessage({ isReady: true });
  };
}
