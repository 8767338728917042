// Programs in many styles, each with one mistake: the board is found, and the run's last sentence says what went wrong.

import { debug, find, student, yourRun } from "./learner.js";
import { expect, test } from "./support.js";

test.describe.configure({ timeout: 900_000 });

const MISTAKES = JSON.parse(student("mistakes/index.json"));

for (const extension of ["py", "cpp"]) {
  test(`each mistake in a .${extension} file is shown on the program's own board`, async ({ page }) => {
    for (const { file, board, sentence, clue } of MISTAKES.filter(({ file }) => file.endsWith(extension))) {
      await debug(page, file.split(".")[0]);
      // The input that the last program failed would be tried first, so the page forgets that program.
      await page.evaluate(() => {
        for (const key of Object.keys(localStorage)) {
          localStorage.removeItem(key);
          dispatchEvent(new StorageEvent("storage", { key }));
        }
      });
      const verdict = await find(page, student(`mistakes/${file}`));
      expect.soft(verdict, file).toMatch(/^Failed/);
      if (clue) expect.soft(verdict, file).toContain(clue);
      else expect.soft(verdict, file).not.toMatch(/is right when|square boards|sweep|tried twice/);
      await expect.soft(yourRun(page).getByRole("table"), file).toHaveAccessibleName(board);
      await expect.soft(yourRun(page), file).toContainText(sentence);
    }
  });
}
