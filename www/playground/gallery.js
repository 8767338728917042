// The gallery of puzzles to play, and the reader's own drafts.

import { run } from "../core/jobs.js";
import { CLEAR } from "../player/icons.js";
import { button, h, icon, iconButton } from "../ui/dom.js";
import { entries, fragmentOf, puzzleOf } from "./collection.js";
import { TICK } from "./icons.js";
import { complain, language, say } from "./page.js";
import { deleteDraft, drafts, progressIds } from "./store.js";
import { fill, nameSetup, openDialog, preview, sections } from "./widgets.js";

/** @typedef {import("./workspace.js").Workspace} Workspace */

/** @param {Workspace} workspace */
async function puzzles(workspace) {
  const done = await progressIds();
  const cards = entries.map(async (entry, index) => {
    const { canvas } = await preview(await puzzleOf(entry), 104);
    const tick = done.includes(`solved:${entry.id}`)
      ? h("span.tick", { role: "img", "data-label": "page.done" }, icon(TICK))
      : "";
    const onclick = () => fragmentOf(entry).then((link) => workspace.visit(link), complain);
    const title = h("strong", {}, `${index + 1}. ${say(`gallery.${entry.id}`)}`);
    return h(
      "button.card",
      { type: "button", onclick },
      canvas,
      title,
      h("small.muted", { "data-text": `page.rules.${entry.rules}` }),
      tick,
    );
  });
  return [h("p", { "data-text": "page.about-gallery" }), h("div.cards", {}, ...(await Promise.all(cards)))];
}

/** @param {Workspace} workspace @param {import("./store.js").Draft} draft */
async function draftCard(workspace, { id, code, updated }) {
  const shown = await run("decode", [String(code)]).then(
    ({ puzzle }) => preview(puzzle, 104),
    () => undefined,
  );
  const when = h(
    "small.muted",
    {},
    new Date(updated).toLocaleString(language(), { dateStyle: "short", timeStyle: "short" }),
  );
  const open = shown
    ? h(
        "button.card",
        { type: "button", onclick: () => workspace.switchTo(shown.setup.rules, id).catch(complain) },
        shown.canvas,
        h("strong", {}, shown.title || nameSetup(shown.setup)),
        when,
      )
    : h("p.card.error", { "data-text": "page.draft-unreadable" });
  // One slip must not lose a drawing, so deleting asks first.
  const ask = () => {
    fill(
      card,
      button("page.delete-for-good", () => deleteDraft(id).then(() => card.remove())),
      button("page.keep", () => fill(card, open, remove)),
    );
    /** @type {HTMLElement} */ (card.lastChild).focus();
  };
  const remove = iconButton("page.delete", ask, CLEAR);
  const card = h("div.draft", {}, open, remove);
  return card;
}

/** @param {Workspace} workspace */
async function drawings(workspace) {
  const cards = await Promise.all((await drafts()).map((draft) => draftCard(workspace, draft)));
  return [
    h("p", { "data-text": cards.length > 0 ? "page.about-drafts" : "page.no-drafts" }),
    h("div.cards", {}, ...cards),
  ];
}

/** @param {Workspace} workspace */
export function openGallery(workspace) {
  openDialog(
    "page.gallery",
    ...sections({ "page.gallery-puzzles": () => puzzles(workspace), "page.drafts": () => drawings(workspace) }).nodes,
  );
}
