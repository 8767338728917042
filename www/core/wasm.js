// Loads the WebAssembly. This is the only file that imports its glue.

import createGlue from "#glue";
import packed from "#wasm";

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
  compiled ??= (async () => {
    const deflated = new Blob([Uint8Array.from(atob(packed), (character) => character.charCodeAt(0))]);
    const bytes = await new Response(deflated.stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
    return WebAssembly.compile(bytes);
  })().catch(refuse);
  return compiled;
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
