// Loads the WebAssembly. This is the only file that imports its glue.

import createGlue from "#glue";
import type { Message } from "#types";
import deflated from "#wasm";
import { inflate } from "./inflate.ts";

export type Core = ReturnType<typeof createGlue>;

/** A function that stands alone, so that its text can start a worker. Each call makes a separate instance. */
export { createGlue };

let compiled: Promise<WebAssembly.Module> | undefined;
let loaded: Promise<Core> | undefined;

/** The bytes are inlined, the one form that loads from `file://`, from other origins and under strict policies. */
export function compile() {
  compiled ??= (async () => WebAssembly.compile(await inflate(fromBase64(deflated)).arrayBuffer()))().catch(refuse);
  return compiled;
}

/** `Uint8Array.from` with a function takes 20 ms longer than this loop. */
function fromBase64(text: string) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/** The main thread's instance, which all players share. */
export function load() {
  loaded ??= compile().then((module) => {
    const core = createGlue();
    core.initSync({ module });
    return core;
  });
  return loaded;
}

/** An instance that has trapped cannot be trusted, so the next `load` makes a new one. */
export function discard() {
  loaded = undefined;
}

function refuse(error: unknown): never {
  throw { kind: "core.no-wasm", reason: String(error) };
}

/** The core throws messages. Anything else from it is a trap, which nearly always means that memory ran out. */
export function asMessage(error: unknown): Message {
  const isMessage = typeof error === "object" && error !== null && "kind" in error;
  return isMessage ? (error as Message) : { kind: "core.crashed", reason: String(error) };
}
