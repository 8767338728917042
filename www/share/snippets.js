// The text that Share hands out around a link: HTML and Markdown.

/** @param {string} text */
const escapeHtml = (text) => text.replace(/[&<>"'\n]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @param {Record<string, string>} attributes */
function spell(attributes) {
  return Object.entries(attributes)
    .map(([name, value]) => (value ? ` ${name}="${escapeHtml(value)}"` : ` ${name}`))
    .join("");
}

/**
 * The tag holds its place until the script has loaded, and a picture for where it never does. It stays on one line,
 * because Markdown breaks a tag that spans lines.
 * @param {string} base
 * @param {import("#types").ElementTag} tag
 * @param {number} height
 * @param {{ svg: string, title: string, code: string }} still
 */
export function element(base, { puzzle, attributes }, height, { svg, title, code }) {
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

/** @param {string} base @param {string} code @param {string} title @param {number} height */
export function iframe(base, code, title, height) {
  const attributes = spell({
    src: `${new URL("embed.html", base)}#${code}`,
    title,
    width: "100%",
    height: `${height}`,
  });
  return `<iframe${attributes} frameborder="0" loading="lazy" allowfullscreen></iframe>`;
}

/** An image that links to the live puzzle. @param {string} title @param {string} image @param {string} address */
export function markdown(title, image, address) {
  const text = title
    .replace(/\s+/g, " ")
    .replace(/[^\p{L}\p{N} ]/gu, (character) => (character < "\x7f" ? `&#${character.charCodeAt(0)};` : character));
  return `[![${text}](${image})](${address.replace(/\(/g, "%28").replace(/\)/g, "%29")})`;
}
