// The gallery: the path of puzzles, the daily and the endless ones, and the reader's own drawings and games.

import type { Rules } from "#types";
import { run } from "../core/jobs.ts";
import type { Panel } from "../page/dialog.ts";
import { Dialog, tabs } from "../page/dialog.ts";
import { showError } from "../page/notices.ts";
import { language, say } from "../page/page.ts";
import { fill, nameSetup, preview } from "../page/widgets.ts";
import { CLEAR } from "../player/icons.ts";
import { button, h, iconButton } from "../ui/dom.ts";
import type { Entry } from "../workspace/gallery.ts";
import { entries, entryWith, linkOf, puzzleOf } from "../workspace/gallery.ts";
import { nameSeriesPuzzle } from "../workspace/series.ts";
import type { Saved, StoreName } from "../workspace/store.ts";
import { awards, drafts, games, remove } from "../workspace/store.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { days } from "./days.ts";
import { badge } from "./rewards.ts";

/** The puzzles, under the idea that each stretch of them brings in. */
async function path(workspace: Workspace) {
  const won = await awards("solved:");
  const ahead = entries.find(({ id }) => !won[id]);
  const opening = (entry: Entry) => () =>
    linkOf(entry)
      .then((link) => workspace.visit(link))
      .catch(showError);
  async function card(entry: Entry) {
    const { canvas } = await preview(await puzzleOf(entry), 104);
    const task = say(entry.game === "riddle" ? "game.question" : "game.par", { count: entry.par ?? 0 });
    return h(
      "button.card",
      { type: "button", onclick: opening(entry), "aria-current": entry === ahead ? "step" : undefined },
      canvas,
      h("strong", {}, `${entries.indexOf(entry) + 1}. ${say(`gallery.${entry.id}`)}`),
      h("small.muted", {}, task),
      badge(won[entry.id]),
    );
  }
  const stretches = [...new Set(entries.map(({ idea }) => idea))].map(async (idea) =>
    h(
      "section.stack.stretch",
      {},
      h("h3", { "data-text": `path.${idea}` }),
      h("p.muted", { "data-text": `path.about-${idea}` }),
      h("div.cards", {}, ...(await Promise.all(entries.filter((entry) => entry.idea === idea).map(card)))),
    ),
  );
  const number = ahead ? entries.indexOf(ahead) + 1 : 0;
  const goOn =
    ahead && number > 1 ? [h("button.primary", { onclick: opening(ahead) }, say("page.go-on", { number }))] : [];
  return [h("p", { "data-text": "page.about-gallery" }), ...goOn, ...(await Promise.all(stretches))];
}

async function savedCard(
  shelf: StoreName,
  { id, code, address, updated }: Saved,
  onOpen: (rules: Rules) => Promise<unknown>,
  about?: string,
) {
  const shown = await run("decode", [String(code)]).then(
    ({ link }) => preview(link, 104),
    () => undefined,
  );
  const entry = shown && (await entryWith(shown.picture));
  const name = address ? nameSeriesPuzzle(address) : entry && say(`gallery.${entry.id}`);
  const when = updated && new Date(updated).toLocaleString(language(), { dateStyle: "short", timeStyle: "short" });
  const open = shown
    ? h(
        "button.card",
        { type: "button", onclick: () => onOpen(shown.info.setup.rules).catch(showError) },
        shown.canvas,
        h("strong", {}, name || shown.title || nameSetup(shown.info)),
        ...[about, when].map((line) => (line ? h("small.muted", {}, line) : "")),
      )
    : h("p.card.error", { "data-text": "page.draft-unreadable" });
  // One slip must not lose anything, so deleting asks first.
  const ask = () => {
    const keep = button("page.keep", () => {
      fill(card, open, discard);
      discard.focus();
    });
    fill(
      card,
      button("page.delete-for-good", () => remove(shelf, id).then(() => card.remove())),
      keep,
    );
    keep.focus();
  };
  const discard = iconButton(shelf === "drafts" ? "page.delete" : "page.delete-game", ask, CLEAR);
  const card = h("div.draft", {}, open, discard);
  return card;
}

/** @param none The locale key for when there are none. */
async function shelfOf(cards: Promise<Node>[], none: string) {
  return [
    h("p", { "data-text": cards.length > 0 ? "page.about-drafts" : none }),
    h("div.cards", {}, ...(await Promise.all(cards))),
  ];
}

async function drawings(workspace: Workspace) {
  const cards = (await drafts()).map((draft) =>
    savedCard("drafts", draft, (rules) => workspace.switchTo(rules, draft.id)),
  );
  return shelfOf(cards, "page.no-drafts");
}

async function played(workspace: Workspace) {
  // The ids start with `paint:` or `peel:`.
  const cards = (await games("p")).map((game) => {
    const [direction] = game.id.split(":");
    const code = `${game.code}&mode=play-${direction}`;
    const open = () => workspace.visit(game.address ?? code, code);
    return savedCard("progress", game, open, say(`page.game-${direction}`));
  });
  return shelfOf(cards, "page.no-games");
}

export function galleryDialog(workspace: Workspace) {
  function panel(list: (workspace: Workspace) => Promise<Node[]>): Panel {
    const element = h("div.stack");
    return { element, update: async () => fill(element, ...(await list(workspace))) };
  }
  const sections = tabs({
    "page.gallery-puzzles": panel(path),
    "page.gallery-series": days(() => undefined),
    "page.drafts": panel(drawings),
    "page.games": panel(played),
  });
  const dialog = new Dialog("page.gallery", ...sections.nodes);
  return { open: (tab: string | undefined = undefined) => sections.start(dialog.open(), tab) };
}
