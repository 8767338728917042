// Makes a puzzle of an image.

import type { Rules } from "#types";
import { run } from "../core/jobs.ts";
import { Dialog } from "../page/dialog.ts";
import { describeError, showError } from "../page/notices.ts";
import { checkbox, labeled, nameSetup, preview } from "../page/widgets.ts";
import { button, h, set, write } from "../ui/dom.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Larger images are scaled down to this many pixels a side before anything else. */
const LONGEST_SIDE = 2048;
const MOST_MEGABYTES = 64;

/** Browsers that resist fingerprinting give back noise or white in place of what is on a canvas. */
function canReadPixels() {
  const context = h("canvas").getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "#285078";
  context.fillRect(0, 0, 8, 8);
  const { data } = context.getImageData(0, 0, 8, 8);
  // Some only flip the lowest bits, which does a picture no harm.
  return data.every((channel, at) => Math.abs(channel - [0x28, 0x50, 0x78, 0xff][at % 4]) <= 4);
}

async function pixelsOf(file: File) {
  if (!canReadPixels()) throw { kind: "image.no-canvas" };
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw { kind: "image.too-large", limit: MOST_MEGABYTES };
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image
    .decode()
    .catch(() => Promise.reject({ kind: "image.unreadable" }))
    .finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = h("canvas", { width, height }).getContext("2d") as CanvasRenderingContext2D;
  // Blending would give scaled pixel art colors that it never had. The core does its own averaging.
  context.imageSmoothingEnabled = false;
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

export function imageDialog(workspace: Workspace) {
  let pixels: ImageData;
  const side = h("input", { type: "number", min: 2, max: 1000, value: 24, onchange: () => update() });
  const colors = h("input", { type: "number", min: 2, max: 32, value: 5, onchange: () => update() });
  const exact = checkbox("image.exact", true, () => update());
  const fields = h("div.fields", {}, labeled("image.side", side), labeled("image.colors", colors));
  const figure = h("figure.centered");
  const problem = h("p.error", { role: "alert" });
  let latest: Promise<{ puzzle: Uint8Array; rules: Rules } | undefined>;

  function clamped(box: HTMLInputElement) {
    box.valueAsNumber = Math.max(Number(box.min), Math.min(Math.floor(box.valueAsNumber) || 0, Number(box.max)));
    return box.valueAsNumber;
  }

  async function trace() {
    const mayKeep = exact.control.checked;
    const { puzzle, isPixelArt } = await run("importImage", [
      new Uint8Array(pixels.data.buffer),
      pixels.width,
      workspace.setup,
      clamped(side),
      clamped(colors),
      mayKeep,
    ]);
    const { canvas, info } = await preview(puzzle, 260);
    figure.replaceChildren(canvas, h("figcaption.muted", {}, nameSetup(info)));
    exact.hidden = !isPixelArt;
    fields.hidden = isPixelArt && mayKeep;
    return { puzzle, rules: info.setup.rules };
  }

  function update() {
    write(problem, "");
    latest = trace().catch((error) => void write(problem, describeError(error)));
    return latest;
  }

  async function accept() {
    const traced = await latest;
    if (!traced) return;
    const session = await workspace.adopt(traced.puzzle, traced.rules);
    // An impossible picture goes straight to its verdict, where the repair is one click away.
    if (session.info.isPossible !== true) await session.watch();
  }

  const confirm = set(
    button("image.open", () => accept().catch(showError)),
    { class: "primary" },
  );
  const dialog = new Dialog("image.title", figure, exact, fields, problem, confirm);

  async function open(file: File) {
    pixels = await pixelsOf(file);
    await update();
    dialog.open();
  }

  return { open };
}
