import "../page/copy-box.ts";
import { customElement, state } from "lit/decorators.js";
import { Dialog } from "../page/dialog.ts";
import { labeled, pasteBox } from "../page/fields.ts";
import { downloadLink, filePicker, readText } from "../page/files.ts";
import { errorLine, unsavedWarning } from "../page/notices.ts";
import { PageTask } from "../page/page-task.ts";
import { say } from "../page/settings.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { today } from "../workspace/calendar.ts";
import { type Counts, countsOf, gather, restore } from "./backup.ts";
import { checkSize, readBackup, writeBackup } from "./format.ts";

/** Such as "2 drawings · 1 program". It is empty if there is nothing to count. */
const listOf = (counts: Counts) =>
  Object.entries(counts)
    .flatMap(([name, count]) => (count > 0 ? [say(`backup.count-${name}`, { count })] : []))
    .join(" · ");

async function makeBackup() {
  const backup = await gather();
  return { text: await writeBackup(backup), counts: countsOf(backup, Object.keys(backup.programs).length) };
}

@customElement("backup-dialog")
class BackupDialog extends Dialog {
  protected readonly heading = "backup.title";
  @state() private pasted = "";
  /** What came of the last attempt to restore. */
  @state() private outcome: { added?: Counts; error?: unknown } = {};
  #backup = new PageTask(this, { args: () => [this.outcome.added], task: makeBackup });

  override open() {
    this.outcome = {};
    super.open();
  }

  /** Opens the dialog, and restores a backup that was pasted or dropped on the page. */
  openWith(text: string) {
    this.open();
    return this.receive(text);
  }

  override async receive(data: string | File) {
    try {
      if (typeof data !== "string") checkSize(data);
      this.outcome = { added: await restore(await readBackup(await readText(data))) };
      this.pasted = "";
    } catch (error) {
      this.outcome = { error };
    }
  }

  #download = ({ text, counts }: Awaited<ReturnType<typeof makeBackup>>) => {
    const file = () => new File([text], `peelback-backup-${today()}.json`, { type: "application/json" });
    return html`<div class="row">${downloadLink(say("backup.download"), file, "primary")}<p class="muted">${listOf(counts)}</p></div>`;
  };

  /** The browsers inside chat apps may have neither downloads nor a file picker. */
  #asText() {
    return html`
      <details>
        <summary>${say("backup.as-text")}</summary>
        <div class="stack">
          <copy-box .label=${say("backup.text")} file="peelback-backup.json" .text=${this.#backup.latest?.text ?? ""}></copy-box>
          ${labeled(
            say("backup.paste"),
            pasteBox(this.pasted, (text) => (this.pasted = text)),
          )}
          <div class="row">${button(say("backup.restore-text"), () => this.receive(this.pasted))}</div>
        </div>
      </details>
    `;
  }

  protected renderContent() {
    const { added, error } = this.outcome;
    const what = added && listOf(added);
    return html`
      <p>${say("backup.about")}</p>
      ${this.#backup.show(this.#download)}
      <p>${say("backup.about-restoring")}</p>
      <div class="row">${filePicker(say("backup.restore"), ([file]) => this.receive(file))}</div>
      ${this.#asText()}
      <p class="good" role="status">${added && say(what ? "backup.restored" : "backup.nothing-new", { what })}</p>
      ${added && unsavedWarning()}
      ${errorLine(error)}
    `;
  }
}

export const backupDialog = new BackupDialog();
