// `peelback render`: the time and the size of each kind of image.

import { statSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/run.js";
import { best, figure, input, peelback, scratch, table, timed } from "./measure.js";

export async function measure() {
  const sailboat = ["stamp", join(root, "www/gallery/sailboat.txt")];
  const twoStrokes = ["bigbrush", scratch("two.txt", "2 3  3 3 4  3 3 4")];
  const random = (/** @type {number} */ side) => [
    "bigbrush",
    scratch(`${side}.txt`, input("bigbrush", side, { colors: 4 })),
  ];
  const rows = [];
  for (const [name, extension, args] of /** @type {[string, string, string[]][]} */ ([
    ["The sailboat, GIF, 520 px", "gif", [...sailboat, "--width", "520"]],
    ["The sailboat, moving SVG", "svg", [...sailboat, "--width", "520", "--animate"]],
    ["Two strokes, GIF, 316 px", "gif", [...twoStrokes, "--width", "316"]],
    ["Two strokes, GIF, 632 px", "gif", [...twoStrokes, "--width", "632"]],
    ["Two strokes, GIF, 1264 px", "gif", [...twoStrokes, "--width", "1264"]],
    ["20×20, moving SVG", "svg", [...random(20), "--animate"]],
    ["1000×1000, moving SVG", "svg", [...random(1000), "--animate"]],
    ["1000×1000, GIF", "gif", random(1000)],
    ["1000×1000, PNG", "png", random(1000)],
  ])) {
    const file = scratch(`image.${extension}`, "");
    const time = await best(3, () => timed(() => peelback(["render", ...args, "-o", file])));
    rows.push([name, figure(time, "ms"), figure(statSync(file).size / 1000, "kB")]);
  }
  table("Images", ["Image", "Time", "Size"], rows);
}
