import { customElement, state } from "lit/decorators.js";
import { Dialog } from "../page/dialog.ts";
import { labeled, pasteBox } from "../page/fields.ts";
import { filePicker } from "../page/files.ts";
import { errorLine } from "../page/notices.ts";
import { say } from "../page/settings.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { importData } from "./importer.ts";

/** A box to paste a puzzle in, and a way to pick a file. */
@customElement("open-dialog")
class OpenDialog extends Dialog {
  protected readonly heading = "page.open";
  @state() private text = "";
  @state() private error: unknown;

  override open() {
    super.open();
    this.querySelector("textarea")?.focus();
  }

  override receive(data: string | File) {
    if (typeof data === "string") this.text = data;
    this.error = undefined;
    importData(data).catch((error) => (this.error = error));
  }

  protected renderContent() {
    return html`
      <p>${say("import.about")}</p>
      ${labeled(
        say("import.text"),
        pasteBox(this.text, (text) => (this.text = text)),
      )}
      ${errorLine(this.error)}
      <div class="row">
        ${button(say("import.open"), () => this.receive(this.text), { class: "primary" })}
        ${filePicker(say("import.file"), ([file]) => this.receive(file))}
      </div>
    `;
  }
}

export const openDialog = new OpenDialog();
