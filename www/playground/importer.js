// Brings in whatever is pasted, dropped or picked: a puzzle as text, a link, a .peelback file or an image.

import { run } from "../core/jobs.js";
import { button, h, set, write } from "../ui/dom.js";
import { openChecker, rememberInput } from "./checker.js";
import { openImage } from "./image.js";
import { complain, explain, notify, say } from "./page.js";
import { closeDialog, fill, nameSetup, openDialog, pasteBox, preview, readText } from "./widgets.js";

/** @typedef {import("./workspace.js").Workspace} Workspace */

/** More cases than this are picked by number, not by picture. */
const MOST_PREVIEWS = 100;

/** What fills in for anything that a text leaves out. @param {Workspace} workspace @returns {import("#types").Setup} */
export function currentSetup({ sheet }) {
  const square = { rows: 2, cols: 2 };
  return (
    sheet?.session.info.setup ?? {
      rules: "bigbrush",
      size: square,
      stamp: square,
      paper: undefined,
      blackCorner: false,
    }
  );
}

/** @param {Workspace} workspace @param {string} text */
async function importText(workspace, text) {
  const link = /^\s*(?:\S*#(\d\S*)|(\d[\w-]{12,}(?:&\S*)?))\s*$/.exec(text);
  if (link) {
    // A damaged link is refused here, so the drawing stays in view.
    await run("decode", [link[1] ?? link[2]]);
    return workspace.visit(link[1] ?? link[2]);
  }
  const cases = await run("recognize", [text, currentSetup(workspace)]).catch((error) => {
    if (error.kind !== "text.cut") throw error;
    openChecker(workspace, { cut: error, rules: guessCutRules(text) });
  });
  if (!cases) return;
  if (cases.length > 1) return pickCase(workspace, cases, text);
  await openCase(workspace, cases[0], text);
}

/** Which judge's tests to offer. A wrong guess costs one click. @param {string} text */
function guessCutRules(text) {
  return /^[WB]{2,}/m.test(text) ? "bichrome" : /^[wb.]{4,}/m.test(text) ? "triminoes" : "bigbrush";
}

/** @param {Workspace} workspace @param {{ puzzle: Uint32Array, setup: import("#types").Setup }} chosen @param {string} text */
async function openCase(workspace, { puzzle, setup }, text) {
  const session = await workspace.adopt(puzzle, setup.rules);
  rememberInput(session.packed, text);
  notify(say("import.understood", { what: nameSetup(setup) }));
  await session.solve();
}

/** @param {Workspace} workspace @param {Parameters<typeof openCase>[1][]} cases @param {string} text */
async function pickCase(workspace, cases, text) {
  const cards = cases.map(async (each, index) => {
    const picture = index < MOST_PREVIEWS ? (await preview(each.puzzle, 96)).canvas : "";
    const onclick = () => openCase(workspace, each, text).catch(complain);
    return h(
      "button.card",
      { type: "button", onclick },
      picture,
      h("strong", {}, say("import.case", { number: index + 1 })),
      h("small.muted", {}, nameSetup(each.setup)),
    );
  });
  openDialog("import.pick", h("div.cards", {}, ...(await Promise.all(cards))));
}

/** @param {Workspace} workspace @param {File} file */
async function importFile(workspace, file) {
  await (file.type.startsWith("image/") ? openImage(workspace, file) : importText(workspace, await readText(file)));
}

/** @param {Workspace} workspace */
export function openImporter(workspace) {
  const text = pasteBox("import.text", "");
  const problem = h("p.error", { role: "alert" });
  const report = (/** @type {unknown} */ error) => write(problem, explain(error));
  /** @type {HTMLInputElement} */
  const picker = h("input", {
    type: "file",
    hidden: true,
    onchange: () => picker.files?.[0] && importFile(workspace, picker.files[0]).catch(report),
  });
  const open = set(
    button("import.open", () => importText(workspace, text.get()).catch(report)),
    { class: "primary" },
  );
  const body = h("div.stack");
  fill(
    body,
    h("p", { "data-text": "import.about" }),
    text.element,
    problem,
    h(
      "div.row",
      {},
      open,
      button("import.file", () => picker.click()),
      picker,
    ),
  );
  openDialog("page.open", body);
  text.box.focus();
}

/** Accepts pastes and drops anywhere on the page. @param {Workspace} workspace */
export function listenForImports(workspace) {
  /** @param {Event} event @param {DataTransfer | null} data */
  function receive(event, data) {
    const [target] = /** @type {Element[]} */ (event.composedPath());
    const [file] = data?.files ?? [];
    // A spreadsheet puts an image of its cells on the clipboard too, and the cells are what is meant.
    const text = event.type === "drop" && file ? "" : (data?.getData("text") ?? "");
    const isField = target.matches?.("textarea, input[type=text], input[type=url], input[type=number]");
    if (event.defaultPrevented || (text ? isField : !file)) return;
    event.preventDefault();
    const isImage = file && (!text || /^\S+$/.test(text)) && file.type.startsWith("image/");
    (text && !isImage ? importText(workspace, text) : importFile(workspace, file)).catch((error) => {
      closeDialog();
      complain(error);
    });
  }
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
}
