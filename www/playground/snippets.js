// The text that Share hands out: links, HTML and Markdown.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Options True stands for an option with no value. */

/** @param {Options} options */
const given = (options) => Object.entries(options).filter(([, value]) => value || value === 0);

/** @param {string} text */
const escapeHtml = (text) => text.replace(/[&<>"'\n]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Percent-encodes what chat apps and Markdown would take for the end of a link. @param {string} text */
const escapeOption = (text) =>
  encodeURIComponent(text)
    .replace(/[()!'*.]/g, (character) => `%${character.charCodeAt(0).toString(16)}`)
    .replace(/%2C/g, ",");

/** What follows `#`. @param {string} code @param {Options} [options] */
export function fragment(code, options = {}) {
  return [
    code,
    ...given(options).map(([name, value]) => (value === true ? name : `${name}=${escapeOption(`${value}`)}`)),
  ].join("&");
}

/** Each tag stays on one line, because Markdown breaks a tag that spans lines. @param {string} base @param {Options} attributes */
export function element(base, attributes) {
  const list = given(attributes).map(([name, value]) =>
    value === true ? ` ${name}` : ` ${name}="${escapeHtml(`${value}`)}"`,
  );
  return `<script src="${escapeHtml(new URL("peelback.js", base).href)}" defer></script>\n<peelback-player${list.join("")}></peelback-player>`;
}

/** @param {string} base @param {string} link The part after `#`. @param {string} title */
export function iframe(base, link, title) {
  const address = `${new URL("embed.html", base)}#${link}`;
  return `<iframe src="${escapeHtml(address)}" title="${escapeHtml(title)}" width="100%" height="480" frameborder="0" loading="lazy"></iframe>`;
}

/** An image that links to the live puzzle. @param {string} title @param {string} image @param {string} address */
export function markdown(title, image, address) {
  const text = title
    .replace(/\s+/g, " ")
    .replace(/[^\p{L}\p{N} ]/gu, (character) => (character < "\x7f" ? `&#${character.charCodeAt(0)};` : character));
  return `[![${text}](${image})](${address.replace(/\(/g, "%28").replace(/\)/g, "%29")})`;
}
