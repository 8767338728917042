// The playground: wires the player, the workspace and the header together.

import { checkDialog } from "./code/checker.ts";
import { debuggerScreen } from "./code/code-screen.ts";
import { boardForm } from "./draw/board-form.ts";
import { importDialog } from "./open/importer.ts";
import { showLongJobs } from "./page/busy.ts";
import { Dialog } from "./page/dialog.ts";
import { BOOK, BUG, CHECK, GALLERY, MENU, OPEN, PUZZLE, SHARE } from "./page/icons.ts";
import { menuDialog, shortcutsDialog } from "./page/menu.ts";
import { showError } from "./page/notices.ts";
import { workOffline } from "./page/offline.ts";
import { isSaving, language, page, say, settings } from "./page/page.ts";
import { takeView } from "./page/player-adapter.ts";
import { galleryDialog } from "./play/gallery.ts";
import { playPanel } from "./play/panel.ts";
import { rewardGames } from "./play/rewards.ts";
import { shareDialog } from "./share/share-dialog.ts";
import { button, h, icon, set } from "./ui/dom.ts";
import { guardDoubleClicks } from "./ui/double-click.ts";
import { keepFocus } from "./ui/focus.ts";
import { translate } from "./ui/messages.ts";
import { watchDate } from "./workspace/calendar.ts";
import { brief } from "./workspace/puzzle-heading.ts";
import { picker } from "./workspace/rules-picker.ts";
import { Workspace } from "./workspace/workspace.ts";

const find = (selector: string) => document.querySelector(selector) as HTMLElement;

const player = find("peelback-player");
const view = takeView(player, true);
const workspace = new Workspace(view);
const line = brief(workspace);
const [gallery, checker] = [galleryDialog(workspace), checkDialog(workspace)];
const sharing = shareDialog(workspace, line.title);
const debugging = debuggerScreen(workspace, find(".toasts"), checker.openTests);
const importer = importDialog(workspace, checker.offerTests, debugging.take);
const shortcuts = shortcutsDialog();
const menu = menuDialog(shortcuts);
const side = boardForm(view);
const playing = playPanel(workspace, line.entry, {
  result: () => sharing.open("share.result"),
  gallery: () => gallery.open("page.gallery-puzzles"),
});
const rules = picker(workspace);
const share = set(
  button("page.share", () => sharing.open(), SHARE),
  { disabled: true },
);
const door = (key: string, path: string) => h("a.button", {}, icon(path), h("span", { "data-text": key }));
const [play, learn] = [set(door("page.door-play", PUZZLE), { href: "#daily" }), door("page.door-learn", BOOK)];
const debug = button("page.debug", () => workspace.debug().catch(showError), BUG);
const unsaved = h("p.warning", { hidden: true, role: "alert", "data-text": "page.unsaved" });
const darkness = matchMedia("(prefers-color-scheme: dark)");

find("nav").append(rules.element);
find(".brief").append(line.element, unsaved);
find(".panel").append(...playing.above, side.element, ...playing.below);
find(".doors").append(play, learn, debug);
find(".commands.often").append(
  share,
  button("page.menu", () => menu.open(), MENU),
);
find(".commands.sources").append(
  button("page.gallery", () => gallery.open(), GALLERY),
  button("page.open", importer.open, OPEN),
  button("page.check", checker.open, CHECK),
);

function restyle() {
  const theme =
    settings.theme === "light" || settings.theme === "dark" ? settings.theme : darkness.matches ? "dark" : "light";
  set(document.documentElement, { lang: language(), "data-theme": theme });
  set(player, { theme });
  set(learn, { href: language() === "en" ? "tutorial.html" : "tutorial.zh-CN.html" });
  translate(document, say);
  rules.update();
  debugging.restyle();
}

function update() {
  const sheet = workspace.current;
  rules.update();
  share.disabled = !sheet;
  set(play, { "aria-current": !!sheet?.series });
  set(debug, { "aria-current": !!workspace.debugged });
  for (const part of [player, find(".brief")]) part.hidden = !!workspace.debugged;
  find(".brief .motto").hidden = !!sheet?.session.state.isInGame;
  set(player, { "data-peeling": sheet?.session.state.game?.isPeel });
  debugging.follow().catch(showError);
  line.update();
  side.update();
  playing.update();
}

view.addEventListener("change", update);
page.addEventListener("settings", restyle);
page.addEventListener("saving", () => (unsaved.hidden = isSaving()));
darkness.addEventListener("change", restyle);
addEventListener("keydown", (event) => {
  const [target] = event.composedPath() as Element[];
  if (Dialog.current || workspace.debugged || target.matches("input[type=text], input[type=number]")) return;
  if (event.key === "?") shortcuts.open();
  else if (!event.composedPath().includes(player)) view.player.handleKey(event);
});
showLongJobs();
rewardGames(workspace);
watchDate(() => page.dispatchEvent(new Event("day")));
guardDoubleClicks(window);
keepFocus(document.body, () => {
  const first = document.querySelector<HTMLElement>("dialog button");
  if (first) first.focus({ preventScroll: true });
  else view.player.focusBoard();
});
restyle();
workspace.route().then(workOffline);
