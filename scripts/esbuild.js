// The settings with which esbuild makes every script and style sheet.

import { join } from "node:path";
import * as esbuild from "esbuild";
import { root } from "./run.js";

/** The oldest browsers that the READMEs promise. docs/architecture.md says what sets each. */
export const BROWSERS = ["chrome115", "firefox113", "safari17.2"];

/** The npm packages that have gone into some bundle, and so need a license notice. @type {Set<string>} */
export const bundledPackages = new Set();

/** @param {string} file In www/. */
export const source = (file) => join(root, "www", file);

/** The files of a build. By default they are all ASCII, so no host can misread them. @param {esbuild.BuildOptions} options */
export async function build(options) {
  const common = { bundle: true, minify: true, target: BROWSERS, logLevel: /** @type {const} */ ("warning") };
  const { outputFiles, metafile } = await esbuild.build({ ...common, ...options, write: false, metafile: true });
  for (const input of Object.keys(metafile.inputs)) {
    const name = /node_modules\/((@[^/]+\/)?[^/]+)/.exec(input)?.[1];
    if (name) bundledPackages.add(name);
  }
  return { outputFiles, metafile };
}

/** The text of a build that makes one file. @param {esbuild.BuildOptions} options */
export const bundled = async (options) => (await build(options)).outputFiles[0].text;
