// The story that Solve tells, the layers, the program beside the board, and presenting.

import { board, button, codeOf, expect, narration, open, slider, stage, status, test, trace } from "./support.js";

const COATS = await codeOf("2 3  3 3 4  3 3 4", "bigbrush");
const FIVE = await codeOf("3 4  4 3 3 6  5 3 3 9  5 5 9 9", "bigbrush");
const STICKS = await codeOf("3 4  4 3 3 6  7 3 3 9  5 5 9 9", "bigbrush");

const canvas = (page) => page.locator("canvas.board");
const pixels = (page) => canvas(page).evaluate((it) => it.toDataURL());
const chosen = (page) => page.locator(".stages [aria-pressed=true]");

/** Notes each step as `peel 1`, and counts the frames that draw a shadow. */
async function record(page) {
  await page.locator("peelback-player").evaluate((player) => {
    Object.assign(window, { steps: [], shadows: 0 });
    player.addEventListener("step", ({ detail }) => window.steps.push(`${detail.mode} ${detail.step}`));
    const context = player.shadowRoot.querySelector("canvas.board").getContext("2d");
    const { fill } = context;
    context.fill = () => {
      window.shadows += context.shadowColor !== "rgba(0, 0, 0, 0)";
      fill.call(context);
    };
  });
  return () => page.evaluate(() => ({ steps: window.steps, shadows: window.shadows }));
}

async function playsToTheEnd(page, last) {
  await expect(chosen(page)).toHaveText("Paint");
  await expect(slider(page)).toHaveValue(last);
  await expect(button(page, "Play")).toBeVisible();
}

test("Solve peels, and then paints, with sheets that cast shadows", async ({ page }) => {
  await open(page, COATS);
  const seen = await record(page);
  await button(page, "Solve").click();
  await playsToTheEnd(page, "2");
  expect((await seen()).steps).toEqual(["peel 1", "peel 2", "paint 0", "paint 1", "paint 2"]);
  expect((await seen()).shadows).toBeGreaterThan(0);
  await board(page, 2, 3).shows("334 334");
});

test("with reduced motion, the same steps come and no sheet flies", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, COATS);
  const seen = await record(page);
  await button(page, "Solve").click();
  await playsToTheEnd(page, "2");
  expect(await seen()).toEqual({ steps: ["peel 1", "peel 2", "paint 0", "paint 1", "paint 2"], shadows: 0 });
});

test("at a high speed no sheet flies", async ({ page }) => {
  await open(page, `${FIVE}&mode=paint&speed=10`);
  const seen = await record(page);
  await button(page, "Play").click();
  await playsToTheEnd(page, "5");
  expect((await seen()).shadows).toBe(0);
});

test("without story, as in release 1, a replay ends with its own direction", async ({ page }) => {
  await open(page, `${COATS}&mode=peel&autoplay`);
  await expect(slider(page)).toHaveValue("2");
  await expect(button(page, "Play")).toBeVisible();
  await expect(chosen(page)).toHaveText("Peel");
});

test("a stage can be picked, stepping crosses between them, and a wildcard keeps a trace", async ({ page }) => {
  await open(page, COATS);
  await button(page, "Solve").click();
  await stage(page, "Paint", 0);
  await board(page, 2, 3).shows("___ ___");
  await button(page, "Previous step").click();
  await expect(chosen(page)).toHaveText("Peel");
  await expect
    .poll(async () => (await board(page, 2, 3).look()).colors[0])
    .toEqual([0xd5451b, 0xd5451b, 0x56b4e9].map(trace));
  await button(page, "Next step").click();
  await expect(chosen(page)).toHaveText("Paint");
  await expect(slider(page)).toHaveValue("0");
});

test("an impossible picture shows its proof only once the peel has stuck", async ({ page }) => {
  await open(page, STICKS);
  await button(page, "Solve").click();
  await slider(page).fill("1");
  await expect(status(page)).toHaveText("Impossible");
  await expect(button(page, "Paint")).toBeDisabled();
  await expect(page.getByText("Some stroke must be the last")).toBeHidden();
  await button(page, "Play").click();
  await expect(narration(page)).toHaveText(/Now it is stuck/);
  await expect(page.getByText("Some stroke must be the last")).toBeVisible();
  await expect(page.getByRole("cell", { name: /marked/ })).not.toHaveCount(0);
});

test("layers are turned by dragging and by keys, are stepped through, and survive a reload", async ({ page }) => {
  await open(page, `${FIVE}&step=last`);
  const seen = new Set();
  const changes = async () => {
    await expect.poll(async () => seen.has(await pixels(page))).toBe(false);
    seen.add(await pixels(page));
  };
  await board(page, 3, 4).at(0, 0);
  await changes();
  await button(page, "Layers").click();
  await changes();
  await canvas(page).dragTo(canvas(page), { sourcePosition: { x: 300, y: 200 }, targetPosition: { x: 400, y: 230 } });
  await changes();
  await canvas(page).press("Shift+ArrowLeft");
  await changes();
  await button(page, "Previous step").click();
  await changes();
  const last = await pixels(page);
  await expect(async () => {
    await page.reload();
    await expect.poll(() => pixels(page), { timeout: 5000 }).toBe(last);
  }).toPass();
});

test("the program shows its line, its variables and its queue, in three languages", async ({ page }) => {
  await open(page, `${FIVE}&mode=peel&plan=textbook&step=0`);
  const [line, queue] = [page.locator("pre [aria-current]"), page.getByRole("group", { name: "Queue" })];
  await expect(line).toHaveText("check(r, c)");
  await expect(queue).toHaveText("queue:(1, 2)");
  await slider(page).fill("1");
  await expect(line).toHaveText("check(i, j)");
  await expect(line).toBeInViewport();
  await expect(page.locator(".listing")).toContainText("r = 1   c = 2   color = 3   1 peel noted");
  await expect(queue).toHaveText("queue:(2, 1)(2, 3)");
  await button(page, "C++").click();
  await expect(line).toHaveText("check(i, j);");
  await button(page, "Pseudocode").click();
  await expect(line).toHaveText("if it shows one color: queue it");
  await button(page, "Last step").click();
  await expect(line).toHaveText("if a cell is left:");
  await stage(page, "Paint", 1);
  await expect(line).toHaveText("else: print the peels in reverse");
});

test("Present fills the screen with large words, and a clicker steps through both stages", async ({ page }) => {
  await open(page, `${COATS}&mode=peel`);
  await canvas(page).press("PageDown");
  await expect(slider(page)).toHaveValue("0");
  await button(page, "Present").click();
  await expect(narration(page)).toHaveCSS("font-size", "32px");
  expect(await page.locator(".player").boundingBox()).toEqual({ x: 0, y: 0, width: 1280, height: 800 });
  const seen = await record(page);
  for (const key of ["Down", "Down", "Down", "Down", "Up", "Up"]) await page.keyboard.press(`Page${key}`);
  expect((await seen()).steps).toEqual(["peel 1", "peel 2", "paint 0", "paint 1", "paint 0", "peel 2"]);
  await button(page, "Present").click();
  await expect(button(page, "Edit")).toBeVisible();
});

test("no key edits the drawing during Present", async ({ page }) => {
  await open(page, `${COATS}&mode=peel`);
  await button(page, "Present").click();
  await expect(button(page, "Edit")).toBeHidden();
  for (const key of ["f", "p", "2", "Control+z", "End"]) await page.keyboard.press(key);
  await expect(slider(page)).toHaveValue("2");
  await button(page, "Present").click();
  await button(page, "Edit").click();
  await board(page, 2, 3).shows("334 334");
  await expect(button(page, "Pencil")).toHaveAttribute("aria-pressed", "true");
});

test("Present starts a finished replay again, and keeps its sentence in view beside the code", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await open(page, `${FIVE}&mode=paint&plan=textbook&step=last`);
  await button(page, "Present").click();
  await expect(slider(page)).toHaveValue("0");
  await expect(narration(page)).toBeInViewport({ ratio: 1 });
  const [code, sentence] = await Promise.all([page.locator(".listing").boundingBox(), narration(page).boundingBox()]);
  expect(code.y + code.height).toBeLessThanOrEqual(sentence.y);
  await page.keyboard.press("PageDown");
  await expect(slider(page)).toHaveValue("1");
});

test("Space after a click on Solve pauses the replay", async ({ page }) => {
  await open(page);
  await button(page, "Solve").click();
  await expect(slider(page)).not.toHaveValue("0");
  await expect(canvas(page)).toBeFocused();
  await page.keyboard.press("Space");
  await expect(button(page, "Play")).toBeVisible();
  await expect(slider(page)).not.toHaveValue("0");
});

test("the program is stepped line by line, through a skip and up to its failure", async ({ page }) => {
  await open(page, `${await codeOf("2 4  3 3 3 4  3 3 3 5", "bigbrush")}&mode=peel&plan=textbook&step=0`);
  const line = page.locator("pre [aria-current]");
  const seen = [];
  while (!seen.includes("print(-1)") && seen.length < 40) {
    await button(page, "Next line").click();
    seen.push((await line.textContent()).trim());
  }
  expect(seen).toEqual(expect.arrayContaining(["r, c = queue.popleft()", "peels.append((r, c, color))", "print(-1)"]));
  await button(page, "Previous line").click();
  await expect(line).toHaveText(seen.at(-2));
});

test("the pseudocode of a sweep says what it sweeps over", async ({ page }) => {
  await open(page, `${await codeOf("2 2 BB BB", "bichrome")}&mode=peel&plan=textbook`);
  await button(page, "Pseudocode").click();
  await expect(page.locator("pre")).toContainText("for each position (r, c)");
});
