// The built site on a host: offline, across releases, under a policy, and with its licenses.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CRATE_NOTICES } from "../../scripts/notices.js";
import { root } from "../../scripts/run.js";
import { serve } from "../../scripts/serve.js";
import { debug, editor, find, UNREVERSED, write } from "./learner.js";
import { button, dist, expect, open, share, status, test } from "./support.js";

const read = (...path) => readFileSync(join(...path), "utf8");

/** Serves a copy of the site, with the means to put out a new release of it, whose runtimes have other names. */
async function host(info) {
  const folder = info.outputPath("site");
  cpSync(dist, folder, { recursive: true });
  function release() {
    const [, hash] = /\?v=(\w+)/.exec(read(folder, "index.html"));
    for (const file of ["index.html", "service-worker.js"])
      writeFileSync(join(folder, file), read(folder, file).replaceAll(hash, "next"));
    appendFileSync(join(folder, "playground.js"), "window.release = 'next';");
    rmSync(join(folder, "runtimes"), { recursive: true });
  }
  return { ...(await serve(folder, 0)), release };
}

async function install(page, address) {
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a returning visitor gets a new release at once, and then has it offline", async ({ page }, info) => {
    const { address, close, release } = await host(info);
    await install(page, address);
    release();
    await page.reload();
    await page.waitForFunction(() => window.release === "next");
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/ next$/)]);
    await expect(button(page, "Reload")).toBeHidden();

    close();
    await page.reload();
    await page.waitForFunction(() => window.release === "next");
    await button(page, "Solve").click();
    await expect(status(page)).toHaveText(/^Possible/);
  });

  test("offline, every screen opens, with the exporters and the other language", async ({ page }) => {
    const { address, close } = await serve(dist, 0);
    await install(page, address);
    close();
    await page.reload();
    await share(page, "Figure");
    await button(page, "PNG").click();
    await expect(page.locator("img.export")).toHaveAttribute("src", /^data:image\/png/);
    for (const [screen, words] of [
      ["play", "Endless puzzles"],
      ["learn", "Read the whole tutorial, with code"],
      ["debug", "Find the bug"],
    ]) {
      await page.goto(`${address}#${screen}`);
      await expect(page.getByText(words, { exact: true })).toBeVisible();
    }
    await button(page, "Menu").click();
    await page.getByRole("dialog").getByLabel("Language").selectOption("zh-CN");
    await expect(page.getByRole("heading", { name: "菜单" })).toBeVisible();
  });

  test("a page that stayed open through a release offers to reload", async ({ page }, info) => {
    const { address, close, release } = await host(info);
    await install(page, `${address}index.html#debug`);
    release();
    expect(await find(page, UNREVERSED.python)).toMatch(/^Could not test\. Peelback has been updated/);
    await button(page, "Reload").click();
    await page.waitForFunction(() => window.release === "next");
    await expect(editor(page)).toContainText("deque");
    close();
  });

  test("a runtime's download does not pass through the worker", async ({ page, site }) => {
    await install(page, `${site}index.html#debug`);
    await write(page, UNREVERSED.python);
    const response = page.waitForResponse(/runtimes\//);
    await button(page, "Find the bug").click();
    expect((await response).fromServiceWorker()).toBe(false);
  });

  test("another site on the same port shows, and the worker leaves", async ({ page }, info) => {
    const { address, close } = await serve(dist, 0);
    await install(page, address);
    close();
    const folder = info.outputPath("other");
    mkdirSync(folder);
    writeFileSync(join(folder, "index.html"), "<h1>Another site</h1>");
    const other = await serve(folder, Number(new URL(address).port));
    await page.goto(address);
    await expect(page.getByRole("heading")).toHaveText("Another site");
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    other.close();
  });
});

test("the debugger keeps its styles and works under the documented policy", async ({ page }) => {
  const [, policy] = /Content-Security-Policy: (.*)/.exec(read(root, "docs/embedding.md"));
  const headers = { "content-security-policy": policy, "content-type": "text/html" };
  await page.route("**/index.html", (route) => route.fulfill({ body: read(dist, "index.html"), headers }));
  await debug(page);
  expect(await find(page, UNREVERSED.python)).toMatch(/^Failed.*reversed/);
  await expect(editor(page)).toHaveCSS("white-space", "pre");
});

test("the notices name every crate that is shipped. `npm run licenses` writes them", () => {
  for (const { file, manifest, features, targets } of Object.values(CRATE_NOTICES)) {
    const build = ["--manifest-path", manifest, "--features", features, ...targets.flatMap((it) => ["--target", it])];
    const args = ["tree", "--locked", "--edges", "normal", "--prefix", "none", ...build];
    const crates = execFileSync("cargo", args, { cwd: root, encoding: "utf8" }).matchAll(/^([\w-]+) v(\S+)/gm);
    const names = Array.from(crates, ([, name, version]) => `${name} ${version}`);
    expect(names.length).toBeGreaterThan(20);
    expect(names.filter((name) => !read(root, file).includes(` ${name}`))).toEqual([]);
  }
});

test("the menu leads to the licenses, and the scripts that are copied elsewhere carry theirs", async ({ page }) => {
  await open(page);
  await button(page, "Menu").click();
  const address = await page.getByRole("link", { name: "Licenses" }).getAttribute("href");
  const notices = await (await page.request.get(address)).text();
  for (const part of ["wasm-bindgen", "LLVM Exceptions", "PYTHON SOFTWARE FOUNDATION LICENSE", "@codemirror/view"])
    expect(notices).toContain(part);
  for (const script of ["peelback.js", "index.js"]) expect(read(dist, script)).toMatch(/\/\*! Peelback.*miniz_oxide/s);
});

test("the styles use nothing that the oldest promised browsers lack", () => {
  const sheets = readdirSync(join(root, "www"), { recursive: true }).filter((file) => file.endsWith(".css"));
  const tooNew =
    /:has\(|\bsafe (center|end)|scrollbar-(width|color|gutter)|light-dark\(|subgrid|text-wrap|field-sizing/;
  expect(sheets.length).toBeGreaterThan(10);
  expect(sheets.filter((file) => tooNew.test(read(root, "www", file)))).toEqual([]);
});
