// Brings in whatever is pasted, dropped or picked: a puzzle as text, a link, a .peelback file, an image or a program.

import type { Message, RecognizedCase } from "#types";
import { recognize } from "../code/language.ts";
import { isCanceled, run } from "../core/jobs.ts";
import { Dialog } from "../page/dialog.ts";
import { describeError, notify, showError } from "../page/notices.ts";
import { say } from "../page/page.ts";
import { nameSetup, pasteBox, preview, readText } from "../page/widgets.ts";
import { button, h, set, write } from "../ui/dom.ts";
import { byNumber } from "../workspace/case-switch.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { imageDialog } from "./image-dialog.ts";

export type Case = RecognizedCase;

/** Cases past this many are picked by number, not by picture. */
const MOST_CARDS = 48;

/** Asks for one of some puzzles. */
async function ask(
  title: string,
  cases: Case[],
  name: (index: number) => string,
  onPick: (index: number) => Promise<unknown>,
) {
  const pick = (index: number) => onPick(index).catch(showError);
  const cards = cases
    .slice(0, MOST_CARDS)
    .map(async (each, index) =>
      h(
        "button.card",
        { type: "button", onclick: () => pick(index) },
        (await preview(each.puzzle, 96)).canvas,
        h("strong", {}, name(index)),
        h("small.muted", {}, nameSetup(each)),
      ),
    );
  const others = cases.length > MOST_CARDS ? [byNumber(cases.length, pick)] : [];
  new Dialog(title, ...others, h("div.cards", {}, ...(await Promise.all(cards)))).open();
}

/** @param onCut Takes a test that the judge cut short. */
export function importDialog(
  workspace: Workspace,
  onCut: (cut: Message) => unknown,
  onProgram: (source: string) => Promise<void>,
) {
  const images = imageDialog(workspace);

  async function openCase(cases: Case[], index: number) {
    const { puzzle, setup } = cases[index];
    const batch =
      cases.length > 1 ? { cases: cases.map(({ puzzle, input }) => ({ puzzle, input })), index } : undefined;
    const session = await workspace.adopt(puzzle, setup.rules, batch);
    // A case was picked from a card that said this, and a notice would cover the way to the next.
    if (!batch) notify(say("import.understood", { what: nameSetup(cases[index]) }));
    await session.watch();
  }

  function openReading(cases: Case[]) {
    const name = (index: number) => say("import.case", { number: index + 1 });
    return cases.length > 1 ? ask("import.pick", cases, name, (index) => openCase(cases, index)) : openCase(cases, 0);
  }

  async function bringIn(data: string | File) {
    if (typeof data !== "string" && data.type.startsWith("image/")) return images.open(data);
    const text = typeof data === "string" ? data : await readText(data);
    const readings = await run("recognize", [text, workspace.setup]).catch((error) => {
      if (!isCanceled(error) && recognize(text)) return onProgram(text);
      if (error.kind !== "text.cut") throw error;
      onCut(error);
    });
    if (!readings) return;
    if (readings.length === 0) return workspace.visit(text);
    if (readings.length === 1) return openReading(readings[0]);
    const firsts = readings.map(([first]) => first);
    const onPick = (index: number) => openReading(readings[index]);
    // A first row that is taken for cells makes the board taller.
    if (firsts.every(({ setup }) => setup.size.rows === firsts[0].setup.size.rows))
      return ask("import.which-rules", firsts, (index) => firsts[index].source ?? say("page.own-rules"), onPick);
    const last = firsts.length - 1;
    await ask("import.which", firsts, (index) => say(index < last ? "import.as-header" : "import.as-cells"), onPick);
  }

  const text = pasteBox("import.text");
  const problem = h("p.error", { role: "alert" });
  function submit(data: string | File) {
    write(problem, "");
    bringIn(data).catch((error) => write(problem, describeError(error)));
  }
  function pick() {
    const [file] = picker.files ?? [];
    // Otherwise, choosing the same file again would be no change.
    picker.value = "";
    if (file) submit(file);
  }
  const picker: HTMLInputElement = h("input", { type: "file", hidden: true, onchange: pick });
  const confirm = set(
    button("import.open", () => submit(text.get())),
    { class: "primary" },
  );
  const actions = h(
    "div.row",
    {},
    confirm,
    button("import.file", () => picker.click()),
    picker,
  );
  const dialog = new Dialog("page.open", h("p", { "data-text": "import.about" }), text.element, problem, actions);
  dialog.onPaste = (data) => {
    if (typeof data === "string") text.put(data);
    submit(data);
  };

  /** What is pasted or dropped outside a box goes to the dialog that is open, or else onto the board. */
  function receive(event: Event, data: DataTransfer | null) {
    const [target] = event.composedPath() as Element[];
    const [file] = data?.files ?? [];
    // A spreadsheet puts an image of its cells on the clipboard too, and the cells are what is meant.
    const text = event.type === "drop" && file ? "" : (data?.getData("text") ?? "");
    const isField = target.closest?.(
      "[contenteditable], textarea:not([readonly]), input[type=text], input[type=url], input[type=number]",
    );
    if (event.defaultPrevented || (text ? isField : !file)) return;
    event.preventDefault();
    const isImage = file && (!text || /^\S+$/.test(text)) && file.type.startsWith("image/");
    const received = text && !isImage ? text : file;
    if (Dialog.current) Dialog.current.onPaste?.(received);
    else bringIn(received).catch(showError);
  }
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));

  function open() {
    dialog.open();
    text.box.focus();
  }

  return { open };
}
