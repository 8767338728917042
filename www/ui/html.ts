// Lit's `html` tag, adjusted so that a page keeps updating while the browser translates it.
//
// A translator replaces text nodes with elements of its own. Lit keeps references to text nodes, both to write new text
// into them and to mark where a binding ends, so it would go on updating nodes that have left the page.

import { html as litHtml, noChange, nothing } from "lit";
import { Directive, directive, type Part, PartType } from "lit/directive.js";

type Primitive = string | number | boolean;

/** Puts changed text in a new node. A boolean renders as nothing, so a template can say `${isShown && content}`. */
class FreshText extends Directive {
  #shown: Primitive | undefined;

  render(value: Primitive): unknown {
    return value;
  }

  override update(part: Part, [value]: [Primitive]) {
    if (part.type !== PartType.CHILD) return value;
    if (value === this.#shown) return noChange;
    this.#shown = value;
    return typeof value === "boolean" || value === "" ? nothing : new Text(`${value}`);
  }
}

const freshText = directive(FreshText);

const isPrimitive = (value: unknown): value is Primitive => ["string", "number", "boolean"].includes(typeof value);

/** Lit caches a template by the identity of its strings, so each template is trimmed only once. */
const trimmed = new WeakMap<TemplateStringsArray, TemplateStringsArray>();

/** Removes the line breaks and indentation between tags and bindings, which would become text nodes. */
function trim(strings: TemplateStringsArray) {
  const parts = strings.map((part) => part.replace(/(^|>)\n\s*(<|$)/g, "$1$2"));
  return Object.assign(parts, { raw: parts });
}

/** Keep all text in bindings. Text that is written directly after a binding would mark that binding's end. */
export function html(strings: TemplateStringsArray, ...values: unknown[]) {
  const parts = trimmed.get(strings) ?? trim(strings);
  trimmed.set(strings, parts);
  return litHtml(parts, ...values.map((value) => (isPrimitive(value) ? freshText(value) : value)));
}
