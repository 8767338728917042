// The textbook's programs, as the page shows them: the checker accepts their answers, and they peel in the replay's order.

import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/run.js";
import { findCommand } from "./learner.js";
import { api, expect, test } from "./support.js";

const gallery = JSON.parse(readFileSync(join(root, "www/gallery/index.json"), "utf8"));
const PEELED = [...new Set(gallery.map(({ rules }) => rules))].filter((rules) => rules !== "triminoes");

/** For each language: a line that reports a peel, and how to get from a file to a command. */
const LANGUAGES = {
  python: {
    tool: "python3",
    end: "py",
    report: "; print(r, c, file=__import__('sys').stderr)",
    build: (file) => ["python3", file],
  },
  cpp: {
    tool: "g++",
    end: "cpp",
    report: ` cerr << r << ' ' << c << '\\n';`,
    build(file) {
      execFileSync("g++", ["-std=c++17", "-Wall", "-Werror", "-D_GLIBCXX_ASSERTIONS", file, "-o", `${file}.out`]);
      return [`${file}.out`];
    },
  },
};

/** The gallery's puzzles and random ones of each kind, in the judge's format. */
function inputsFor(rules, peelback) {
  const printed = (...args) => spawnSync(peelback, args, { encoding: "utf8" }).stdout;
  const own = gallery.filter((entry) => entry.rules === rules).map(({ id }) => join(root, `www/gallery/${id}.txt`));
  const random = ["possible", "impossible", "chain", "awkward"].flatMap((kind) =>
    ["1", "2", "3"].map((seed) => printed("gen", rules, "--kind", kind, "--seed", seed)),
  );
  return [...own.map((file) => printed("show", printed("link", rules, file).trim())), ...random].filter(Boolean);
}

/** The replay's peels, from its `step` events. This runs in the page. */
async function peelsOf(player, code) {
  const peels = [];
  player.setAttribute("puzzle", code);
  await new Promise((ready) => player.addEventListener("ready", ready, { once: true }));
  const note = ({ detail: { move } }) => peels.push(`${move.row + 1} ${move.col + 1}\n`);
  player.addEventListener("step", note);
  while (player.step < player.steps) player.step++;
  player.removeEventListener("step", note);
  return peels.join("");
}

test("every peeled rule set has a program in each language", () => {
  const files = [...PEELED, "sweep"].flatMap((name) => [`${name}.py`, `${name}.cpp`]);
  expect(readdirSync(join(root, "www/programs")).sort()).toEqual(files.sort());
});

for (const rules of PEELED) {
  test(`the programs for ${rules} are right, and peel as the replay does`, async ({ page, article }, info) => {
    test.skip(
      Object.values(LANGUAGES).some(({ tool }) => spawnSync(tool, ["--version"]).error),
      "Python or g++ is not installed",
    );
    test.slow();
    const peelback = findCommand();
    await page.goto(article('<peelback-player mode="peel" plan="textbook" code="pseudo"></peelback-player>').address);
    const [player, cases] = [page.locator("peelback-player"), []];
    for (const input of new Set(inputsFor(rules, peelback))) {
      const code = await api.encode((await api.parse(input, rules))[0]);
      cases.push({ input, peels: await player.evaluate(peelsOf, code) });
    }
    expect(cases.length).toBeGreaterThan(8);

    for (const [language, { end, report, build }] of Object.entries(LANGUAGES)) {
      await player.evaluate((it, language) => it.setAttribute("code", language), language);
      await expect(page.locator("pre")).toContainText(end === "py" ? "peels.append" : "peels.push_back");
      const [file, asked, answered] = [`main.${end}`, "input.txt", "output.txt"].map((name) => info.outputPath(name));
      const source = await page.locator("pre").textContent();
      writeFileSync(
        file,
        source.replace(/peels\.(append|push_back).*/, (line) => line + report),
      );
      const [command, ...args] = build(file);
      for (const { input, peels } of cases) {
        const { stdout, stderr } = spawnSync(command, args, { input, encoding: "utf8" });
        expect(stderr, `${language} on ${input}`).toBe(peels);
        writeFileSync(asked, input);
        writeFileSync(answered, stdout);
        const verdict = spawnSync(peelback, ["check", rules, asked, answered], { encoding: "utf8" });
        expect(verdict.status, `${language} on ${input}${verdict.stderr}`).toBe(0);
      }
    }
  });
}
