// Builds elements. Text only ever goes in as text, so nothing that a user wrote can become markup.

// biome-ignore lint/suspicious/noExplicitAny: each listener declares its own event.
export type Attributes = Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>;

/** `h("button.primary", { onclick, "data-text": "ui.solve" })` */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  selector: Tag | `${Tag}.${string}`,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag as Tag);
  element.classList.add(...classes);
  element.append(...children);
  return set(element, attributes);
}

/** Sets attributes, and listeners named `on…`. False and nothing remove an attribute, but ARIA spells false out. */
export function set<E extends Element>(element: E, attributes: Attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = name.startsWith("aria-") || typeof value !== "boolean" ? value?.toString() : value ? "" : undefined;
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (text === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  return element;
}

/** Leaves unchanged text alone, so that screen readers do not repeat it. */
export function write(node: Node, text: string) {
  if (node.textContent !== text) node.textContent = text;
}

/** Shows an element with some text, or hides it if there is none. */
export function show(element: HTMLElement, text: string | false | undefined) {
  element.hidden = !text;
  write(element, text || "");
}

/** @param path Strokes on a 24×24 grid. */
export function icon(path: string) {
  const [svg, shape] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.append(set(shape, { d: path }));
  return set(svg, { viewBox: "0 0 24 24", "aria-hidden": true });
}

/**
 * @param key A locale key.
 * @param path An icon to go with it.
 */
export function button(key: string, onclick: () => unknown, path?: string) {
  return h("button", { type: "button", onclick }, ...(path ? [icon(path)] : []), h("span", { "data-text": key }));
}

/** A button whose name shows only as a tooltip. */
export function iconButton(key: string, onclick: () => unknown, path: string) {
  return h("button.icon", { type: "button", onclick, "data-label": key }, icon(path));
}
