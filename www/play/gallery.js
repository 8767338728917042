// The gallery: the path of puzzles, the daily and the endless ones, and the reader's own drawings and games.

import { run } from "../core/jobs.js";
import { Dialog, tabs } from "../page/dialog.js";
import { complain } from "../page/notices.js";
import { language, say } from "../page/page.js";
import { fill, nameSetup, preview } from "../page/widgets.js";
import { CLEAR } from "../player/icons.js";
import { button, h, iconButton } from "../ui/dom.js";
import { entries, entryWith, linkOf, puzzleOf } from "../workspace/gallery.js";
import { nameIssue } from "../workspace/series.js";
import { awards, drafts, games, remove } from "../workspace/store.js";
import { days } from "./days.js";
import { badge } from "./rewards.js";

/** @typedef {import("../workspace/gallery.js").Entry} Entry */
/** @typedef {import("../workspace/workspace.js").Workspace} Workspace */

/** The puzzles, under the idea that each stretch of them brings in. @param {Workspace} workspace */
async function path(workspace) {
  const won = await awards("solved:");
  const ahead = entries.find(({ id }) => !won[id]);
  /** @param {Entry} entry */
  const opening = (entry) => () =>
    linkOf(entry)
      .then((link) => workspace.visit(link))
      .catch(complain);
  /** @param {Entry} entry */
  async function card(entry) {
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

/**
 * @param {import("../workspace/store.js").Shelf} shelf
 * @param {import("../workspace/store.js").Saved} record
 * @param {(rules: import("#types").Rules) => Promise<unknown>} onOpen
 * @param {string} [about]
 */
async function savedCard(shelf, { id, code, address, updated }, onOpen, about) {
  const shown = await run("decode", [String(code)]).then(
    ({ link }) => preview(link, 104),
    () => undefined,
  );
  const entry = shown && (await entryWith(shown.picture));
  const name = address ? nameIssue(address) : entry && say(`gallery.${entry.id}`);
  const when = updated && new Date(updated).toLocaleString(language(), { dateStyle: "short", timeStyle: "short" });
  const open = shown
    ? h(
        "button.card",
        { type: "button", onclick: () => onOpen(shown.info.setup.rules).catch(complain) },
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

/** @param {Promise<Node>[]} cards @param {string} none The locale key for when there are none. */
async function shelfOf(cards, none) {
  return [
    h("p", { "data-text": cards.length > 0 ? "page.about-drafts" : none }),
    h("div.cards", {}, ...(await Promise.all(cards))),
  ];
}

/** @param {Workspace} workspace */
async function drawings(workspace) {
  const cards = (await drafts()).map((draft) =>
    savedCard("drafts", draft, (rules) => workspace.switchTo(rules, draft.id)),
  );
  return shelfOf(cards, "page.no-drafts");
}

/** @param {Workspace} workspace */
async function played(workspace) {
  // The ids start with `paint:` or `peel:`.
  const cards = (await games("p")).map((game) => {
    const [direction] = game.id.split(":");
    const code = `${game.code}&mode=play-${direction}`;
    const open = () => workspace.visit(game.address ?? code, code);
    return savedCard("progress", game, open, say(`page.game-${direction}`));
  });
  return shelfOf(cards, "page.no-games");
}

/** @param {Workspace} workspace */
export function galleryDialog(workspace) {
  /** @param {(workspace: Workspace) => Promise<Node[]>} list @returns {import("../page/dialog.js").Panel} */
  function panel(list) {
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
  return { open: (/** @type {string | undefined} */ tab = undefined) => sections.start(dialog.open(), tab) };
}
