// What is pasted or dropped outside a box goes to the dialog that is open, to the form that checks an output, to a
// set's results, or else onto the board.

import type { OutputPane } from "../code/output-pane.ts";
import { Dialog } from "../page/dialog.ts";
import { lazily } from "../page/lazy.ts";
import { showError } from "../page/notices.ts";
import type { SetResults } from "../sets/results.ts";

const TEXT_FIELDS =
  "[contenteditable], textarea:not([readonly]), input[type=text], input[type=url], input[type=number]";

function receive(event: Event, transfer: DataTransfer | null) {
  const [target] = event.composedPath() as Element[];
  const files = [...(transfer?.files ?? [])];
  const [file] = files;
  const text = event.type === "drop" && file ? "" : (transfer?.getData("text") ?? "");
  if (event.defaultPrevented || (text ? target.closest?.(TEXT_FIELDS) : !file)) return;
  event.preventDefault();
  // A copied image may come with its name as text. A spreadsheet's cells come with an image, and the cells are meant.
  const isImage = file?.type.startsWith("image/") && !/\s/.test(text);
  const data = text && !isImage ? text : file;
  const receiver = Dialog.current ?? document.querySelector<OutputPane>("output-pane");
  const results = document.querySelector<SetResults>("set-results");
  if (receiver) receiver.receive?.(data);
  else if (results) results.receive(data === file ? files : [data]);
  else lazily(import("./importer.ts")).then((module) => module?.importData(data).catch(showError));
}

export function acceptPastes() {
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
}
