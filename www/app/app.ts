import "./board-screen.ts";
import { Task } from "@lit/task";
import { customElement, query } from "lit/decorators.js";
import { busyNotice } from "../page/busy.ts";
import { Dialog } from "../page/dialog.ts";
import { lazily } from "../page/lazy.ts";
import { errorLine, notices } from "../page/notices.ts";
import { PageElement } from "../page/page-element.ts";
import { isDark, language, say } from "../page/settings.ts";
import { keepFocus } from "../ui/focus.ts";
import { html } from "../ui/html.ts";
import { type Screen, workspace } from "../workspace/workspace.ts";
import type { BoardScreen } from "./board-screen.ts";
import { showBackup, showShortcuts } from "./dialogs.ts";
import { header } from "./header.ts";

/** The screens that are fetched when they are first shown. */
const LAZY_SCREENS: Partial<Record<Screen["name"], () => Promise<unknown>>> = {
  play: () => import("../play/play-screen.ts").then(() => html`<play-screen .onBackUp=${showBackup}></play-screen>`),
  set: () => import("../sets/set-screen.ts").then(() => html`<set-screen></set-screen>`),
  learn: () => import("../learn/learn-screen.ts").then(() => html`<learn-screen></learn-screen>`),
  code: () => import("../code/code-screen.ts").then(({ codeScreen }) => codeScreen),
};

/** The whole playground: the header, and one screen. */
@customElement("playground-app")
export class App extends PageElement {
  @query("main") private main!: HTMLElement;
  @query("board-screen") private boardScreen!: BoardScreen | null;

  #lazyScreen = new Task(this, {
    args: () => [workspace.screen.name] as const,
    task: ([name]) => lazily(LAZY_SCREENS[name]?.() ?? Promise.resolve()),
  });

  override connectedCallback() {
    super.connectedCallback();
    addEventListener("keydown", this.#handleKey, { signal: this.whileConnected });
    keepFocus(document.body, this.#refocus);
  }

  /** Gives the focus to what the user is most likely to want next. */
  #refocus = async () => {
    await this.boardScreen?.updateComplete;
    const player =
      this.boardScreen?.player ?? this.querySelector<BoardScreen["player"]>("learn-screen peelback-player");
    if (Dialog.current) Dialog.current.querySelector("button")?.focus({ preventScroll: true });
    else if (player) player.focusBoard();
    else this.main.focus({ preventScroll: true });
  };

  /** The board takes the keys that are pressed anywhere on its screen. */
  #handleKey = (event: KeyboardEvent) => {
    const player = this.boardScreen?.player;
    const path = event.composedPath() as Element[];
    if (Dialog.current || !player || path[0].matches("input[type=text], input[type=number]")) return;
    if (event.key === "?") showShortcuts();
    else if (!path.includes(player)) player.handleKey(event);
  };

  #screen() {
    const { screen } = workspace;
    const loading = () => html`<progress class="loading" aria-label=${say("page.working")}></progress>`;
    if (screen.name === "board") return html`<board-screen .puzzle=${screen.puzzle}></board-screen>`;
    if (screen.name === "failure") return html`<div class="failure">${errorLine(screen.message)}</div>`;
    if (screen.name === "loading") return loading();
    return this.#lazyScreen.render({ pending: loading, complete: (content) => content });
  }

  override render() {
    return html`
      ${header()}
      <main tabindex="-1">${notices()}${this.#screen()}${!Dialog.current && busyNotice()}</main>
    `;
  }

  override updated() {
    const root = document.documentElement;
    const { screen } = workspace;
    const [theme, title] = [
      isDark() ? "dark" : "light",
      screen.name === "set" ? screen.set.title : workspace.current?.title,
    ];
    // Writing the same value again would still make every player look at its surroundings.
    if (root.lang !== language()) root.lang = language();
    if (root.dataset.theme !== theme) root.dataset.theme = theme;
    const tabTitle = title ? `${title} · Peelback` : "Peelback";
    if (document.title !== tabTitle) document.title = tabTitle;
  }
}
