// Reads the pixels of an image file.

import { contextOf } from "../player/picture.ts";

/** Larger images are scaled down to this many pixels a side before anything else. */
const LONGEST_SIDE = 2048;
const MOST_MEGABYTES = 64;

const newCanvas = (width: number, height: number) =>
  contextOf(Object.assign(document.createElement("canvas"), { width, height }));

/** Browsers that resist fingerprinting give back noise or white in place of what is on a canvas. */
function canReadPixels() {
  const context = newCanvas(8, 8);
  context.fillStyle = "#285078";
  context.fillRect(0, 0, 8, 8);
  const { data } = context.getImageData(0, 0, 8, 8);
  // Some only flip the lowest bits, which does a picture no harm.
  return data.every((channel, at) => Math.abs(channel - [0x28, 0x50, 0x78, 0xff][at % 4]) <= 4);
}

export async function pixelsOf(file: File) {
  if (!canReadPixels()) throw { kind: "image.no-canvas" };
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw { kind: "image.too-large", limit: MOST_MEGABYTES };
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image
    .decode()
    .catch(() => Promise.reject({ kind: "image.unreadable" }))
    .finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = newCanvas(width, height);
  // Blending would give scaled pixel art colors that it never had. The core does its own averaging.
  context.imageSmoothingEnabled = false;
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
