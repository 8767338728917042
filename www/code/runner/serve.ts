// The inside of a sandbox. The build puts this first, since a runtime may take hold of `fetch` as it loads.

import { inflate } from "../../core/inflate.ts";

let files: Record<string, ArrayBuffer> = {};

// There is no network here. The runtimes get their files from those that the page has handed over.
self.fetch = async (address) => {
  const name = `${address}`.replace(/.*\//, "");
  if (!(name in files)) throw new TypeError("There is no network here.");
  return inflate(files[name], { headers: { "content-type": "application/wasm" } });
};

/** Answers the page's calls. */
export function serve(functions: Record<string, (...args: never[]) => unknown>) {
  self.onmessage = ({ data, ports: [port] }) => {
    files = data;
    port.onmessage = async ({ data: { name, args } }) => {
      try {
        port.postMessage({ result: await Reflect.apply(functions[name], undefined, args) });
      } catch (error) {
        port.postMessage({ error: String(error) });
      }
    };
  };
}
