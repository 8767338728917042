// Loads the WebAssembly. This is the only file that imports its glue.

import createGlue from "#glue";
import deflated from "#wasm";
import { inflate } from "./inflate.js";

/** @typedef {ReturnType<typeof createGlue>} Core */
/** @typedef {import("#types").Message} Message */

/** A function that stands alone, so that its text can start a worker. Each call makes a separate instance. */
export { createGlue };

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Promise<Core> | undefined} */
let loaded;

/** The bytes are inlined, the one form that loads from `file://`, from other origins and under strict policies. */
export function compile() {
  compiled ??= (async () => WebAssembly.compile(await inflate(fromBase64(deflated)).arrayBuffer()))().catch(refuse);
  return compiled;
}

/** `Uint8Array.from` with a function takes 20 ms longer than this loop. @param {string} text */
function fromBase64(text) {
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

/** @param {unknown} error @returns {never} */
function refuse(error) {
  throw { kind: "core.no-wasm", reason: String(error) };
}

/**
 * The core throws messages. Anything else from it is a trap, which nearly always means that memory ran out.
 * @param {unknown} error
 * @returns {Message}
 */
export function asMessage(error) {
  const isMessage = typeof error === "object" && error !== null && "kind" in error;
  return isMessage ? /** @type {Message} */ (error) : { kind: "core.crashed", reason: String(error) };
}
