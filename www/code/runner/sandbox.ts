// A worker that can reach neither the network nor anything of the page's.
//
// It is started by a sandboxed frame. That has an origin of its own, so it has no storage, and a policy that allows no
// request, which its worker inherits. Whatever the worker needs is handed to it. Removing the frame ends them both.

import { inflate } from "../../core/inflate.ts";
import type { Files } from "./runtimes.ts";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";
/** Seconds for a call that has no limit of its own. Only something that is broken takes so long. */
const PATIENCE = 180;
/** Time is counted in ticks of so many milliseconds, so that a device's sleep does not count. */
const TICK = 100;

/** The frame's whole program. */
function relay() {
  self.onmessage = ({ data: { script, files }, ports: [port, alarm] }) => {
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    worker.onerror = (event) => alarm.postMessage(event.message ?? "");
    worker.postMessage(files, [port, ...Object.values<ArrayBuffer>(files)]);
  };
}

export class Sandbox {
  #script;
  #files;
  #life: { frame: HTMLIFrameElement; port: MessagePort; alarm: MessagePort } | undefined;

  /**
   * @param script A program that calls `serve`.
   * @param files What it may fetch.
   */
  constructor(script: Blob, files: Files = {}) {
    this.#script = script;
    this.#files = files;
  }

  /** Whether the worker that answered the last call is still there. If not, the next call starts another. */
  get isAlive() {
    return !!this.#life;
  }

  async #start() {
    const script = await inflate(this.#script).text();
    const reading = Object.entries(this.#files).map(async ([name, blob]) => [name, await blob.arrayBuffer()]);
    const files: Record<string, ArrayBuffer> = Object.fromEntries(await Promise.all(reading));
    const srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${relay})()</script>`;
    const [calls, alarms] = [new MessageChannel(), new MessageChannel()];
    const handed = [calls.port2, alarms.port2, ...Object.values(files)];
    const frame = Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts", hidden: true, srcdoc });
    frame.addEventListener("load", () => frame.contentWindow?.postMessage({ script, files }, "*", handed), {
      once: true,
    });
    document.body.append(frame);
    return { frame, port: calls.port1, alarm: alarms.port1 };
  }

  end() {
    this.#life?.frame.remove();
    this.#life = undefined;
  }

  /**
   * Calls one of the worker's functions, one call at a time. A call that fails, overruns or is canceled ends the worker.
   * @param overrun How long it may take, and what it gives after that.
   */
  async call<Result>(
    name: string,
    args: unknown[],
    signal: AbortSignal,
    overrun?: { seconds: number; result: Result },
  ) {
    this.#life ??= await this.#start();
    const { port, alarm } = this.#life;
    let [timer, ticks, cancel] = [0, 0, () => {}];
    try {
      signal.throwIfAborted();
      return await new Promise<Result>((resolve, reject) => {
        const fail = (reason: unknown) => reject({ kind: "debug.broken", reason: String(reason) });
        cancel = () => reject(signal.reason);
        signal.addEventListener("abort", cancel);
        timer = window.setInterval(() => {
          if (++ticks * TICK < 1000 * (overrun?.seconds ?? PATIENCE)) return;
          this.end();
          if (overrun) resolve(overrun.result);
          else reject({ kind: "debug.no-answer" });
        }, TICK);
        port.onmessage = ({ data }) => ("error" in data ? fail(data.error) : resolve(data.result));
        alarm.onmessage = ({ data }) => fail(data);
        port.postMessage({ name, args });
      });
    } catch (error) {
      this.end();
      throw error;
    } finally {
      clearInterval(timer);
      signal.removeEventListener("abort", cancel);
    }
  }
}
