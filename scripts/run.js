// Runs other programs, in the repository's folder.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Ends the programs that are still running when one of several has failed. */
const children = new AbortController();

/** Prints a message and ends this process. @param {string} message @returns {never} */
export function fail(message) {
  console.error(message);
  children.abort();
  process.exit(1);
}

/**
 * Resolves to whether the program succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export async function tryToRun(program, args, env = {}) {
  const child = spawn(program, args, {
    cwd: root,
    // Standard output stays clear for `npm pack`, which prints its result there.
    stdio: ["ignore", 2, 2],
    // npm is a batch file on Windows, which only a shell can start.
    shell: program === "npm" && process.platform === "win32",
    env: { ...process.env, ...env },
    signal: children.signal,
  });
  const [status] = await once(child, "exit").catch((error) => fail(`Cannot start ${program}: ${error.message}`));
  return status === 0;
}

/** Ends this process if the program fails. @param {string} program @param {string[]} args @param {NodeJS.ProcessEnv} [env] */
export async function run(program, args, env) {
  if (!(await tryToRun(program, args, env))) fail(`\`${program} ${args.join(" ")}\` failed.`);
}

/** Runs the program of an npm package. @param {string} name @param {string[]} args @param {NodeJS.ProcessEnv} [env] */
export function runTool(name, args, env) {
  const folder = join(root, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return run(process.execPath, [join(folder, Object.values(bin)[0]), ...args], env);
}
