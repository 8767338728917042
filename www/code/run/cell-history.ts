// Which line last changed a cell of one of the program's grids, and which lines have read it.

import type { CellHistory } from "#types";
import { say } from "../../page/settings.ts";
import { button } from "../../ui/buttons.ts";
import { html } from "../../ui/html.ts";
import { nameOf, type RunPosition, writes } from "./recorded-run.ts";

export const brackets = (indices: number[]) => indices.map((index) => `[${index}]`).join("");

/** Each line is a button, which goes to the last step at which that line did so. */
export function cellHistory({ run, step, onStep }: RunPosition, key: string, history: CellHistory) {
  if (history.changes.length === 0) return undefined;
  const goTo = (target: number) => button(say("debug.line", { number: run.lineAt(target) }), () => onStep(target));
  const write = writes(history).findLast((change) => change.step <= step);
  const before = history.changes.findLast((change) => write && change.step < write.step);
  const what = before ? say("run.changed-by", { from: before.label, to: write?.label }) : say("run.set-by");
  const reads = new Map(history.reads.filter((read) => read <= step).map((read) => [run.lineAt(read), read]));
  return html`
    <p>
      <code translate="no">${nameOf(key) + brackets(history.indices)}</code>
      <span>${write ? what : say("run.not-changed")}${write && goTo(write.step)}</span>
      ${reads.size > 0 && html`<span>${say("run.read-by")}${[...reads.values()].map(goTo)}</span>`}
    </p>
  `;
}
