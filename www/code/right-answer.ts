import "../player/element.ts";
import { PlainDialog } from "../page/dialog.ts";
import { Session } from "../player/session.ts";
import { html } from "../ui/html.ts";

/** The last session that was shown. It is freed when the next one opens. */
let shown: Session | undefined;

/** Replays the solver's plan or proof for the puzzle of a packed link, in a dialog. */
export async function showRightAnswer(link: Uint8Array) {
  const session = await Session.open(link);
  shown?.close();
  shown = session;
  const player = () => html`<peelback-player class="right-answer" .content=${{ session }}></peelback-player>`;
  new PlainDialog("debug.right-answer", player).open();
  await session.watch();
}
