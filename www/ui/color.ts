/**
 * A computed color as a number. Once it has been mixed in sRGB, it is `color(srgb …)` or `rgb(…)`.
 * Painting it and reading the pixel back would give noise in browsers that resist fingerprinting.
 */
export function rgbOf(color: string) {
  const channels = (color.match(/-?[\d.]+(e-\d+)?/g) ?? []).slice(0, 3).map(Number);
  const scale = color.startsWith("rgb") ? 1 : 255;
  return channels.reduce((rgb, channel) => (rgb << 8) | Math.max(0, Math.min(Math.round(channel * scale), 255)), 0);
}

export const hex = (rgb: number) => `#${rgb.toString(16).padStart(6, "0")}`;
