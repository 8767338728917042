// Loads the WebAssembly. The playground has two builds of it: a small one to open with, and a full one for its worker.

import { type Build, base, full } from "#builds";
import type { Message } from "#types";

export type Core = ReturnType<Build["createGlue"]>;

const compiled = new Map<Build, Promise<WebAssembly.Module>>();
const loaded = new Map<Build, Core>();
let isFullCompiled = false;

async function fetchAndCompile(build: Build) {
  const bytes = await Promise.resolve(build.read())
    .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject()))
    .catch(() => {
      // The next job tries again.
      compiled.delete(build);
      throw { kind: "core.no-download" };
    });
  const module = await WebAssembly.compile(bytes).catch((error) => {
    throw { kind: "core.no-wasm", reason: String(error) };
  });
  isFullCompiled ||= build === full;
  return module;
}

export function compile(build: Build) {
  const module = compiled.get(build) ?? fetchAndCompile(build);
  compiled.set(build, module);
  return module;
}

/** The main thread's instance of a build, which all players share. */
export async function load(build = base) {
  const module = await compile(build);
  if (!loaded.has(build)) {
    const core = build.createGlue();
    core.initSync({ module });
    loaded.set(build, core);
  }
  return loaded.get(build) as Core;
}

/** The best build that can run a job without waiting for a download, or else the full one. */
export const buildFor = async (job: string) => (isFullCompiled || !(job in (await load())) ? full : base);

/** Starts to fetch the full build. If that fails, the first job that needs the build says so. */
export const prefetchFullBuild = () => compile(full).catch(() => {});

/** An instance that has trapped cannot be trusted, so the next `load` makes a new one. */
export const discard = () => loaded.clear();

/** The core throws messages. Anything else from it is a trap, which nearly always means that memory ran out. */
export function asMessage(error: unknown): Message {
  const isMessage = typeof error === "object" && error !== null && "kind" in error;
  return isMessage ? (error as Message) : { kind: "core.crashed", reason: String(error) };
}
