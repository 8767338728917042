// Brings in whatever is pasted, dropped or picked: a puzzle as text, a link, a .peelback file, an image, a program or a
// backup.

import type { RecognizedCase } from "#types";
import { isBackup } from "../backup/format.ts";
import { recognize } from "../code/language.ts";
import { isCanceled, run } from "../core/jobs.ts";
import { asMessage } from "../core/wasm.ts";
import { PlainDialog } from "../page/dialog.ts";
import { readText } from "../page/files.ts";
import { lazily } from "../page/lazy.ts";
import { notify, showError } from "../page/notices.ts";
import { say } from "../page/settings.ts";
import { nameSetup, thumbnail } from "../page/thumbnail.ts";
import { findCodes } from "../sets/find-codes.ts";
import { html } from "../ui/html.ts";
import { OpenSet } from "../workspace/open-set.ts";
import { workspace } from "../workspace/workspace.ts";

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
  new PlainDialog(heading, () => html`<div class="cards">${cases.map(card)}</div>`).open();
}

/** An input's only case takes the place of the drawing. Several cases open as a set. */
async function openInput(cases: RecognizedCase[]) {
  if (cases.length > 1) return workspace.goToSet(OpenSet.ofCases(cases));
  const session = await workspace.importPuzzle(cases[0].puzzle, cases[0].setup.rules);
  notify(say("import.understood", { what: nameSetup(cases[0]) }));
  await session.watch();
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

/** Opens the results for the first hand-in in a text, if it has any, and adds the text's other links to them. */
async function openHandIns(text: string) {
  for (const { code } of findCodes(text)) {
    const linked = await run("readLink", [code]).catch(() => undefined);
    if (linked?.kind !== "hand-in") continue;
    await workspace.goToSet(await OpenSet.ofLink(linked), "results", text);
    return true;
  }
  return false;
}

/** A text that is no puzzle may be a chat with hand-ins, a program, or a test that the judge has cut short. */
async function openUnreadable(text: string, error: unknown) {
  if (!isCanceled(error) && (await openHandIns(text))) return;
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
  if (isBackup(text)) return (await lazily(import("../backup/backup-dialog.ts")))?.backupDialog.openWith(text);
  const readings = await run("recognize", [text, workspace.setup]).catch((error) => openUnreadable(text, error));
  if (!readings) return;
  if (readings.length === 0) await workspace.followLink(text);
  else if (readings.length === 1) await openInput(readings[0]);
  else askForReading(readings);
}
