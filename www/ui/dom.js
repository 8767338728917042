// Builds elements. Text only ever goes in as text, so nothing that a user wrote can become markup.

/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * `h("button.primary", { onclick, "data-text": "ui.solve" })`
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag | `${Tag}.${string}`} selector
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(/** @type {Tag} */ (tag));
  element.classList.add(...classes);
  element.append(...children);
  return set(element, attributes);
}

/**
 * Sets attributes, and listeners named `on…`. False and nothing remove an attribute, but ARIA spells false out.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = name.startsWith("aria-") || typeof value !== "boolean" ? value?.toString() : value ? "" : undefined;
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (text === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  return element;
}

/** Leaves unchanged text alone, so that screen readers do not repeat it. @param {Node} node @param {string} text */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Shows an element with some text, or hides it if there is none. @param {HTMLElement} element @param {string | false | undefined} text */
export function show(element, text) {
  element.hidden = !text;
  write(element, text || "");
}

/** @param {string} path Strokes on a 24×24 grid. */
export function icon(path) {
  const [svg, shape] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.append(set(shape, { d: path }));
  return set(svg, { viewBox: "0 0 24 24", "aria-hidden": true });
}

/** @param {string} key A locale key. @param {() => unknown} onclick @param {string} [path] An icon to go with it. */
export function button(key, onclick, path) {
  return h("button", { type: "button", onclick }, ...(path ? [icon(path)] : []), h("span", { "data-text": key }));
}

/** A button whose name shows only as a tooltip. @param {string} key @param {() => unknown} onclick @param {string} path */
export function iconButton(key, onclick, path) {
  return h("button.icon", { type: "button", onclick, "data-label": key }, icon(path));
}

/** @param {number} rgb */
export const hex = (rgb) => `#${rgb.toString(16).padStart(6, "0")}`;
