import "../player/element.ts";
import { type Command, Session } from "../player/session.ts";
import { html } from "../ui/html.ts";
import { PlainDialog } from "./dialog.ts";

/** The last session that was shown. It is freed when the next one opens. */
let shown: Session | undefined;

/**
 * Plays a replay of the puzzle in a packed link, in a dialog whose title has the locale key `heading`.
 * @param command Starts the replay. By default it is Solve.
 */
export async function showReplay(heading: string, link: Uint8Array, command?: Command, note = "") {
  const session = await Session.open(link);
  shown?.close();
  shown = session;
  const content = () => html`
    <p>${note}</p>
    <peelback-player class="in-dialog" .content=${{ session }}></peelback-player>
  `;
  new PlainDialog(heading, content).open();
  await session.watch(command);
}
