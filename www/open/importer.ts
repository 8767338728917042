// Brings in whatever is pasted, dropped or picked: a puzzle as text, a link, a .peelback file, an image or a program.

import type { RecognizedCase } from "#types";
import { recognize } from "../code/language.ts";
import { isCanceled, run } from "../core/jobs.ts";
import { asMessage } from "../core/wasm.ts";
import { PlainDialog } from "../page/dialog.ts";
import { readText } from "../page/files.ts";
import { lazily } from "../page/lazy.ts";
import { notify, showError } from "../page/notices.ts";
import { say } from "../page/settings.ts";
import { nameSetup, thumbnail } from "../page/thumbnail.ts";
import { html } from "../ui/html.ts";
import { caseNumberForm } from "../workspace/case-switch.ts";
import { workspace } from "../workspace/workspace.ts";

/** Cases past this many are picked by number, not by picture. */
const MOST_CARDS = 48;

/** Asks for one of some puzzles, in a dialog whose title has the locale key `heading`. */
function ask(
  heading: string,
  cases: RecognizedCase[],
  nameOf: (index: number) => string,
  onPick: (index: number) => Promise<unknown>,
) {
  const pick = (index: number) => onPick(index).catch(showError);
  const card = (each: RecognizedCase, index: number) => html`
    <button type="button" class="card" @click=${() => pick(index)}>
      ${thumbnail(each.puzzle, 96)}
      <strong>${nameOf(index)}</strong>
      <small class="muted">${nameSetup(each)}</small>
    </button>
  `;
  const content = () => html`
    ${cases.length > MOST_CARDS && caseNumberForm(cases.length, pick)}
    <div class="cards">${cases.slice(0, MOST_CARDS).map(card)}</div>
  `;
  new PlainDialog(heading, content).open();
}

async function openCase(cases: RecognizedCase[], index: number) {
  const { puzzle, setup } = cases[index];
  const caseList =
    cases.length > 1 ? { cases: cases.map(({ puzzle, input }) => ({ puzzle, input })), index } : undefined;
  const session = await workspace.importPuzzle(puzzle, setup.rules, caseList);
  // A case was picked from a card that said this, and a notice would cover the way to the next.
  if (!caseList) notify(say("import.understood", { what: nameSetup(cases[index]) }));
  await session.watch();
}

/** Opens the only case of an input, or asks which. */
async function openInput(cases: RecognizedCase[]) {
  if (cases.length === 1) return openCase(cases, 0);
  const nameOf = (index: number) => say("import.case", { number: index + 1 });
  ask("import.pick", cases, nameOf, (index) => openCase(cases, index));
}

/** Asks which way a text is meant, of several ways to read it. */
function askForReading(readings: RecognizedCase[][]) {
  const firsts = readings.map(([first]) => first);
  const onPick = (index: number) => openInput(readings[index]);
  // A first row that is taken for cells makes the board taller.
  if (firsts.every(({ setup }) => setup.size.rows === firsts[0].setup.size.rows)) {
    ask("import.which-rules", firsts, (index) => firsts[index].source ?? say("page.own-rules"), onPick);
  } else {
    ask(
      "import.which",
      firsts,
      (index) => say(index < firsts.length - 1 ? "import.as-header" : "import.as-cells"),
      onPick,
    );
  }
}

/** A text that is no puzzle may be a program, or a test that the judge has cut short. Both belong to the Code screen. */
async function openUnreadable(text: string, error: unknown) {
  const isProgram = !isCanceled(error) && recognize(text);
  if (!isProgram && asMessage(error).kind !== "text.cut") throw error;
  const screen = (await lazily(import("../code/code-screen.ts")))?.codeScreen;
  await (isProgram ? screen?.takeProgram(text) : screen?.offerTests(asMessage(error)));
}

/** Rejects with a message if the data cannot be read. */
export async function importData(data: string | File) {
  if (typeof data !== "string" && data.type.startsWith("image/")) {
    return (await lazily(import("./image-dialog.ts")))?.imageDialog.convert(data);
  }
  const text = await readText(data);
  const readings = await run("recognize", [text, workspace.setup]).catch((error) => openUnreadable(text, error));
  if (!readings) return;
  if (readings.length === 0) await workspace.followLink(text);
  else if (readings.length === 1) await openInput(readings[0]);
  else askForReading(readings);
}
