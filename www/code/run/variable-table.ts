// The variables of a recorded run at one step.

import type { RecordedValue } from "#types";
import { say } from "../../page/settings.ts";
import { html } from "../../ui/html.ts";
import { nameOf, type ShownVariable } from "./recorded-run.ts";

/** A value is cut short after so many characters. */
const LONGEST = 160;
/** A list shows up to so many zeros at its end. */
const MOST_ZEROS = 16;
const CUT = { other: "…" };

const isCut = (value?: RecordedValue) => typeof value === "object" && "other" in value && value.other === CUT.other;

/** Whether it is what an array holds before the program writes to it. */
function isBlank(value: RecordedValue): boolean {
  if (Array.isArray(value)) return value.every(isBlank);
  return typeof value === "string" ? /^\0*…?$/.test(value) : !value || isCut(value);
}

/** An array that is made for the largest input ends in zeros, and one of them is enough to show. */
function withoutSpareRoom(items: RecordedValue[]) {
  const used = items.findLastIndex((item) => !isBlank(item)) + 1;
  const hasRoom = isCut(items.at(-1)) || items.length > used + MOST_ZEROS;
  return hasRoom ? [...items.slice(0, used + 1).filter((item) => !isCut(item)), CUT] : items;
}

function written(value: RecordedValue): string {
  if (typeof value === "string") return JSON.stringify(value.replace(/\0+…?$/, "")).replace(/\\u000/g, "\\");
  if (typeof value !== "object") return `${value}`;
  if (Array.isArray(value)) return `[${withoutSpareRoom(value).map(written).join(", ")}]`;
  if ("set" in value) return `{${value.set.map(written).join(", ")}}`;
  if ("map" in value) return `{${value.map.map((entry) => entry.map(written).join(": ")).join(", ")}}`;
  return value.other;
}

function row({ key, value, isNew }: ShownVariable) {
  const text = written(value);
  return html`
    <div ?data-new=${isNew}>
      <dt>${nameOf(key)}</dt>
      <dd>${text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text}</dd>
    </div>
  `;
}

export const variableTable = (variables: ShownVariable[]) => html`
  <div class="variables" role="group" aria-label=${say("run.variables")} tabindex="0" translate="no">
    <dl>${variables.map(row)}</dl>
  </div>
`;
