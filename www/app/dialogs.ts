// The ways into the dialogs that are fetched when they are first needed.

import { PlainDialog } from "../page/dialog.ts";
import { lazily } from "../page/lazy.ts";
import { html } from "../ui/html.ts";
import { workspace } from "../workspace/workspace.ts";

export async function showShare(tab?: "share.result") {
  const module = await lazily(import("../share/share-dialog.ts"));
  if (workspace.current) module?.shareDialog.share(workspace.current, tab);
}

export async function showOpen() {
  (await lazily(import("../open/open-dialog.ts")))?.openDialog.open();
}

export async function showDrawings() {
  if (!(await lazily(import("../workspace/saved-list.ts")))) return;
  new PlainDialog("page.drafts", () => html`<saved-list store="drafts"></saved-list>`).open();
}

export async function showShortcuts() {
  (await lazily(import("../page/shortcuts.ts")))?.shortcutsDialog.open();
}

export async function showBackup() {
  (await lazily(import("../backup/backup-dialog.ts")))?.backupDialog.open();
}
