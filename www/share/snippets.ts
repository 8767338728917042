// The text that Share hands out around a link: HTML and Markdown.

import type { ElementTag } from "#types";
import type { FigureSize } from "../player/figure-size.ts";

const escapeHtml = (text: string) => text.replace(/[&<>"'\n]/g, (character) => `&#${character.charCodeAt(0)};`);

function spell(attributes: Record<string, string>) {
  return Object.entries(attributes)
    .map(([name, value]) => (value ? ` ${name}="${escapeHtml(value)}"` : ` ${name}`))
    .join("");
}

/**
 * The tag holds a picture as tall as the player. That keeps the player's place until the script has loaded, and stands in
 * for it where the script never does. The tag stays on one line, because Markdown breaks a tag that spans lines, and it
 * has no `style`, which MDX refuses. The paragraph gives it the site's own margins.
 */
export function element(
  base: string,
  { puzzle, attributes }: ElementTag,
  { width, height }: FigureSize,
  { svg, description, code }: Record<"svg" | "description" | "code", string>,
) {
  const bytes = Array.from(new TextEncoder().encode(svg), (byte) => String.fromCharCode(byte)).join("");
  const src = `data:image/svg+xml;base64,${btoa(bytes)}`;
  // On a line's baseline, the picture would have a gap under it.
  const image = spell({ alt: description, width: "100%", height: `${height}`, align: "top", src });
  const picture = `<a${spell({ href: `${base}#${code}` })}><img${image} /></a>`;
  const script = `<script${spell({ src: new URL("peelback.js", base).href })} defer></script>`;
  const tag = spell({ ...attributes, width: `${width}`, height: `${height}`, playground: base, puzzle });
  return `${script}\n<p><peelback-player${tag}>${picture}</peelback-player></p>`;
}

/** The page in the frame needs the theme and the width before it has decoded anything, so they follow the code. */
export function iframe(
  base: string,
  { code, title, theme }: Record<"code" | "title" | "theme", string>,
  { width, height }: FigureSize,
) {
  const attributes = spell({
    src: `${new URL("embed.html", base)}#${code}&theme=${theme}&width=${width}`,
    title,
    width: "100%",
    height: `${height}`,
  });
  return `<iframe${attributes} frameborder="0" loading="lazy" allow="fullscreen"></iframe>`;
}

/** An image that links to the live puzzle. */
export function markdown(description: string, image: string, address: string) {
  const text = description
    .replace(/\s+/g, " ")
    .replace(/[^\p{L}\p{N} .,?-]/gu, (character) => (character < "\x7f" ? `&#${character.charCodeAt(0)};` : character));
  return `[![${text}](${image})](${address.replace(/\(/g, "%28").replace(/\)/g, "%29")})`;
}
