// The menu: the rarer things that can be done with what is on the board, and the settings.

import { PlainDialog } from "../page/dialog.ts";
import { checkbox, labeled, select } from "../page/fields.ts";
import { BACKUP, CHECK, GALLERY, OPEN, PEEL, PRINT, SET, SHARE } from "../page/icons.ts";
import { lazily } from "../page/lazy.ts";
import { showError } from "../page/notices.ts";
import { changeSettings, loadLanguage, say, settings } from "../page/settings.ts";
import { gameActions } from "../player/game-bar.ts";
import { PENCIL, STAMP } from "../player/icons.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import type { OpenPuzzle } from "../workspace/open-puzzle.ts";
import { OpenSet } from "../workspace/open-set.ts";
import { workspace } from "../workspace/workspace.ts";
import { showBackup, showDrawings, showOpen, showShare, showShortcuts } from "./dialogs.ts";

/** A line of the menu. It closes the menu, and then acts. */
function item(key: string, icon: string, act: () => unknown, className?: string) {
  async function choose() {
    menuDialog.close();
    await Promise.resolve(act()).catch(showError);
  }
  return button(say(key), choose, { icon, class: className });
}

/** The ways to play the puzzle, other than the way that it is being played. */
function playItems({ session: { info, state } }: OpenPuzzle) {
  const paint = item(info.can.turnPiece ? "page.play-lay" : "page.play-paint", STAMP, () => workspace.play(false));
  return html`
    ${info.can.peel && !state.game?.isPeel && item("page.play-peel", PEEL, () => workspace.play(true))}
    ${(!state.game || state.game.isPeel) && paint}
  `;
}

function gameItems(puzzle: OpenPuzzle) {
  const { session, series, isSecret, isSetGame } = puzzle;
  const { game, display } = session.state;
  const actions = game ? gameActions(session, game, display).filter(({ rank }) => rank === "secondary") : [];
  // The editor would tell the answer of a daily, a set's puzzle or a riddle for nothing.
  const canEdit = !series && !isSetGame && !(isSecret && display.exercise);
  return html`
    ${actions.map(({ key, icon, run }) => item(key, icon, run, "secondary"))}
    ${item("page.share", SHARE, showShare)}
    ${game && !isSetGame && playItems(puzzle)}
    ${canEdit && item("page.leave-game", PENCIL, () => workspace.edit())}
  `;
}

/** The worksheet of one puzzle asks whether it is possible, which gives nothing away. */
function printPuzzle({ session, title }: OpenPuzzle) {
  const entry = { puzzle: session.handle.picture(), prompt: "", way: "riddle", hasHints: true, input: 0 } as const;
  return workspace.goToSet(OpenSet.temporary({ title, entries: [entry] }), "worksheet");
}

function drawingItems(puzzle: OpenPuzzle | undefined) {
  const checkOutput = async (puzzle: OpenPuzzle) =>
    (await lazily(import("../code/code-screen.ts")))?.codeScreen.checkOutputFor(puzzle);
  return html`
    ${item("page.open", OPEN, showOpen)}
    ${item("page.drafts", GALLERY, showDrawings)}
    ${puzzle && playItems(puzzle)}
    ${puzzle && item("page.check-output", CHECK, () => checkOutput(puzzle))}
    ${item("set.make", SET, () => workspace.goToSet(OpenSet.create(), "edit"))}
    ${puzzle && item("print.menu", PRINT, () => printPuzzle(puzzle))}
    ${item("backup.title", BACKUP, showBackup)}
  `;
}

/** @param choices The locale keys of the choices, by value. */
function setting(name: "language" | "theme", choices: Record<string, string>) {
  function change(value: string) {
    changeSettings({ [name]: value === "auto" ? undefined : value });
    lazily(loadLanguage());
  }
  return labeled(
    say(`page.${name}`),
    select<string>({ auto: "page.automatic", ...choices }, settings[name] ?? "auto", change),
  );
}

/** A link may have switched the numbers on, whatever the setting is. */
function numbersSwitch(puzzle: OpenPuzzle | undefined) {
  const isInLink = puzzle?.session.state.display.numbers;
  function change(numbers: boolean) {
    if (isInLink) puzzle.session.set("numbers");
    changeSettings({ numbers });
  }
  return checkbox(say("ui.numbers"), !!(isInLink || settings.numbers), change);
}

function menu() {
  const puzzle = workspace.current;
  return html`
    <div class="menu">${puzzle?.session.state.isInGame ? gameItems(puzzle) : drawingItems(puzzle)}</div>
    ${numbersSwitch(puzzle)}
    <div class="fields">
      ${setting("language", { en: "page.english", "zh-CN": "page.chinese" })}
      ${setting("theme", { light: "page.light", dark: "page.dark" })}
    </div>
    <div class="row">
      ${button(say("page.shortcuts"), showShortcuts, { class: "plain" })}
      <a class="button plain" href="notices.txt" target="_blank">${say("page.licenses")}</a>
    </div>
  `;
}

export const menuDialog: PlainDialog = new PlainDialog("page.menu", menu);
menuDialog.classList.add("menu-dialog");
