// The controls of forms. Each shows a value, and reports the user's changes to it.

import { ifDefined } from "lit/directives/if-defined.js";
import { live } from "lit/directives/live.js";
import type { Message } from "#types";
import { html } from "../ui/html.ts";
import { readText } from "./files.ts";
import { say } from "./settings.ts";

/** A text box takes seconds to lay out much more than this many characters. */
export const LONGEST_SHOWN = 50_000;

/** In characters, for a puzzle or a set. The core has the same limit. */
export const LONGEST_TITLE = 200;

type InputOf<Control> = Event & { target: Control };

export const labeled = (label: string, control: unknown, className?: string) =>
  html`<label class=${ifDefined(className)}><span>${label}</span>${control}</label>`;

export function checkbox(label: string, isChecked: boolean, onChange: (isChecked: boolean) => void) {
  const change = ({ target }: InputOf<HTMLInputElement>) => onChange(target.checked);
  return html`
    <label class="check">
      <input type="checkbox" .checked=${live(isChecked)} @change=${change}>
      <span>${label}</span>
    </label>
  `;
}

/**
 * @param choices The locale key or the message of each choice, by its value.
 * @param name For screen readers, if the control has no visible label.
 */
export function select<Value extends string>(
  choices: Record<Value, string | Message>,
  chosen: Value,
  onChange: (value: Value) => void,
  name?: string,
) {
  const change = ({ target }: InputOf<HTMLSelectElement>) => onChange(target.value as Value);
  const options = Object.entries<string | Message>(choices).map(
    ([value, label]) => html`<option value=${value} .selected=${live(value === chosen)}>${say(label)}</option>`,
  );
  return html`<select aria-label=${ifDefined(name)} @change=${change}>${options}</select>`;
}

export function textBox(text: string, onInput: (text: string) => void, { placeholder = "", isProse = false } = {}) {
  return html`
    <input
      type="text"
      autocomplete="off"
      autocapitalize=${isProse ? "sentences" : "off"}
      spellcheck=${isProse}
      placeholder=${ifDefined(placeholder || undefined)}
      .value=${live(text)}
      @input=${({ target }: InputOf<HTMLInputElement>) => onInput(target.value)}
    >
  `;
}

/** A box for words that a link will hold. What is typed past the `longest` number of characters is dropped. */
export const proseBox = (text: string, longest: number, onInput: (text: string) => void) =>
  textBox(text, (typed) => onInput([...typed].slice(0, longest).join("")), { isProse: true });

/**
 * A box for a whole number. What is typed counts once it is committed, and then the box shows `value` again.
 * With `isEager`, a valid number counts as soon as it is typed.
 */
export function numberBox(
  value: number,
  { min, max, isEager = false }: { min: number; max: number; isEager?: boolean },
  onCommit: (typed: HTMLInputElement) => void,
) {
  function type({ target }: InputOf<HTMLInputElement>) {
    target.toggleAttribute("data-typing", true);
    if (isEager && target.validity.valid) onCommit(target);
  }

  function commit({ target }: InputOf<HTMLInputElement>) {
    target.toggleAttribute("data-typing", false);
    onCommit(target);
    target.valueAsNumber = value;
  }

  return html`
    <input
      type="number"
      inputmode="numeric"
      required
      min=${min}
      max=${max}
      .valueAsNumber=${value}
      @input=${type}
      @change=${commit}
    >
  `;
}

/** The whole number in a box, brought within the box's limits. */
export const clampedValue = ({ valueAsNumber, min, max }: HTMLInputElement) =>
  Math.max(Number(min), Math.min(Math.floor(valueAsNumber) || 0, Number(max)));

/** A box for a text that may be too long to show. With `onFileError`, it also takes the text of a dropped file. */
export function pasteBox(text: string, onChange: (text: string) => void, onFileError?: (error: unknown) => void) {
  const isHidden = text.length > LONGEST_SHOWN;
  const shown = isHidden ? say("page.long-text", { count: text.length }) : text;

  /** A stray key does nothing to a hidden text. Emptying the box drops the text. */
  function onInput({ target }: InputOf<HTMLTextAreaElement>) {
    if (isHidden && target.value) target.value = shown;
    else onChange(target.value);
  }

  function onPaste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LONGEST_SHOWN && !isHidden) return;
    event.preventDefault();
    onChange(pasted);
  }

  function onDrop(event: DragEvent) {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file || !onFileError) return;
    event.preventDefault();
    readText(file).then(onChange, onFileError);
  }

  return html`
    <textarea
      rows="5"
      spellcheck="false"
      autocapitalize="off"
      wrap="off"
      .value=${live(shown)}
      @input=${onInput}
      @paste=${onPaste}
      @drop=${onDrop}
    ></textarea>
  `;
}
