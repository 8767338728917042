// The text that Share hands out around a link: HTML and Markdown.

import type { ElementTag } from "#types";

const escapeHtml = (text: string) => text.replace(/[&<>"'\n]/g, (character) => `&#${character.charCodeAt(0)};`);

function spell(attributes: Record<string, string>) {
  return Object.entries(attributes)
    .map(([name, value]) => (value ? ` ${name}="${escapeHtml(value)}"` : ` ${name}`))
    .join("");
}

/**
 * The tag holds its place until the script has loaded, and a picture for where it never does. It stays on one line,
 * because Markdown breaks a tag that spans lines.
 */
export function element(
  base: string,
  { puzzle, attributes }: ElementTag,
  height: number,
  { svg, title, code }: { svg: string; title: string; code: string },
) {
  const style = `display:block;height:var(--peelback-height,${height}px)`;
  const bytes = Array.from(new TextEncoder().encode(svg), (byte) => String.fromCharCode(byte)).join("");
  const image = spell({
    alt: title,
    style: "display:block;width:100%;height:100%;object-fit:scale-down",
    src: `data:image/svg+xml;base64,${btoa(bytes)}`,
  });
  const picture = `<a${spell({ href: `${base}#${code}` })}><img${image} /></a>`;
  const script = `<script${spell({ src: new URL("peelback.js", base).href })} defer></script>`;
  return `${script}\n<peelback-player${spell({ puzzle, ...attributes, playground: base, style })}>${picture}</peelback-player>`;
}

export function iframe(base: string, code: string, title: string, height: number) {
  const attributes = spell({
    src: `${new URL("embed.html", base)}#${code}`,
    title,
    width: "100%",
    height: `${height}`,
  });
  return `<iframe${attributes} frameborder="0" loading="lazy" allowfullscreen></iframe>`;
}

/** An image that links to the live puzzle. */
export function markdown(title: string, image: string, address: string) {
  const text = title
    .replace(/\s+/g, " ")
    .replace(/[^\p{L}\p{N} ]/gu, (character) => (character < "\x7f" ? `&#${character.charCodeAt(0)};` : character));
  return `[![${text}](${image})](${address.replace(/\(/g, "%28").replace(/\)/g, "%29")})`;
}
