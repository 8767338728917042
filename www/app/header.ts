import { ifDefined } from "lit/directives/if-defined.js";
import { MENU } from "../page/icons.ts";
import { showError } from "../page/notices.ts";
import { say } from "../page/settings.ts";
import { iconButton } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { today } from "../workspace/calendar.ts";
import { workspace } from "../workspace/workspace.ts";
import { menuDialog } from "./menu.ts";

type Section = "draw" | "play" | "learn" | "code";

function currentSection(): Section | undefined {
  const { screen } = workspace;
  if (screen.name === "board") return screen.puzzle.session.state.isInGame ? "play" : "draw";
  if (screen.name === "set") return "play";
  return screen.name === "loading" || screen.name === "failure" ? undefined : screen.name;
}

/** From Code, Draw keeps the problem. From anywhere else it opens the newest drawing. */
function goToDraw(event: MouseEvent) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (currentSection() === "draw") workspace.edit();
  else workspace.goToDrawing(currentSection() === "code" ? workspace.rules : undefined).catch(showError);
}

export function header() {
  const { rules, current } = workspace;
  const link = (section: Section, href: string, onClick?: (event: MouseEvent) => void) => html`
    <a href=${href} aria-current=${ifDefined(section === currentSection() ? "page" : undefined)} @click=${onClick}>
      ${say(`page.${section}`)}
    </a>
  `;
  return html`
    <header>
      <h1><img src="icon.svg" alt="" width="24" height="24"><span translate="no">Peelback</span></h1>
      <nav>
        ${link("draw", "#", goToDraw)}
        ${link("play", current?.series?.date === today() ? "#play" : "#daily")}
        ${link("learn", "#learn")}
        ${link("code", rules && currentSection() !== "play" ? `#debug&rules=${rules}` : "#debug")}
      </nav>
      ${iconButton(say("page.menu"), MENU, () => menuDialog.open())}
    </header>
  `;
}
