// A browser's translator replaces each text node with elements of its own. The page has to go on updating.

import { board, button, codeOf, expect, link, narration, open, slider, status, test } from "./support.js";

/** Does to the whole page what Chrome's translator does, with capitals for a language. This runs in the page. */
function translate() {
  const within = (node) =>
    [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].flatMap((it) => [it, ...within(it)]);
  const isText = (node) => node.nodeType === Node.TEXT_NODE && node.data.trim() && node.parentElement?.translate;
  for (const text of within(document.body)
    .filter(isText)
    .filter((it) => !it.parentElement.matches("style, option"))) {
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
  }
}

test("a replay's sentence, counter and verdict follow it", async ({ page }) => {
  await open(page, `${await codeOf("2 3  3 3 4  3 3 4", "bigbrush")}&step=0`);
  await expect(status(page)).toHaveText(/^Possible/);
  await page.evaluate(translate);
  await expect(status(page)).toHaveText(/^POSSIBLE/);
  await slider(page).fill("1");
  await expect(narration(page)).toHaveText("Stamp sky blue at row 1, column 2: 2 of its 4 cells will survive.");
  await expect(page.locator(".count")).toHaveText("1 / 2");

  await button(page, "EDIT").click();
  await board(page, 2, 3).click(0, 2);
  await page.evaluate(translate);
  await button(page, "SOLVE").click();
  await expect(status(page)).toHaveText("Impossible");
});

test("a game's score follows it, and another screen opens", async ({ page }) => {
  await open(page, `${await codeOf("2 3  3 3 4  3 3 4", "bigbrush")}&mode=play-peel`);
  await expect(status(page)).toHaveText("0 peels · par 2");
  await page.evaluate(translate);
  await board(page, 2, 3).click(0, 0);
  await expect(status(page)).toHaveText("1 peel · par 2");
  await link(page, "LEARN").click();
  await expect(page.locator(".prompt p")).toHaveText(/^Paint this picture/);
  await page.evaluate(translate);
  await board(page, 3, 4).click(0, 0);
  await expect(page.locator(".prompt p")).toHaveText(/^Each stroke/);
});
