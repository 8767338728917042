// Share's Image tab.

import type { Figure } from "#types";
import { run, runOn } from "../core/jobs.ts";
import type { Panel } from "../page/dialog.ts";
import { describeError } from "../page/notices.ts";
import { say } from "../page/page.ts";
import { copyable, download, fill, labeled, select } from "../page/widgets.ts";
import { button, h, set, write } from "../ui/dom.ts";
import { dressing } from "./figure-options.ts";
import type { Subject } from "./share-dialog.ts";
import { base } from "./site.ts";
import { markdown } from "./snippets.ts";

const TYPES = { gif: "image/gif", png: "image/png", svg: "image/svg+xml" };
/** What the core takes for the last step. */
const LAST = 2 ** 32 - 1;

function readSteps(text: string) {
  const words = text
    .normalize("NFKC")
    .split(/[\s,、]+/)
    .filter(Boolean);
  const found = words.find((word) => !/^(\d{1,9}|last)$/.test(word));
  if (found) throw { kind: "share.bad-step", found };
  return words.map((word) => (word === "last" ? LAST : Number(word)));
}

export function imagePanel(subject: () => Subject): Panel {
  const [about, chosen] = [h("span"), h("input", { type: "text", oninput: discard })];
  const dress = dressing(discard, "textarea", "page.light");
  const width = select(
    { "": "page.automatic", 400: "share.small", 800: "share.medium", 1600: "share.large" },
    "",
    discard,
  );
  const stage = select({ "": "page.automatic", peel: "ui.peel", paint: "ui.paint" }, "", discard);
  const stageField = labeled("share.stage", stage);
  const progress = h("progress", { max: 100, "data-label": "page.working" });
  let job = new AbortController();
  const waiting = h(
    "div.waiting",
    { hidden: true },
    progress,
    button("ui.cancel", () => job.abort()),
  );
  const problem = h("p.error", { role: "alert" });
  const result = h("div.stack");
  const forMarkdown = copyable("share.markdown");
  let name = "peelback.gif";
  /** What the steps and the image are of. */
  let shown: Subject | undefined;

  function writeMarkdown() {
    const { session, title } = subject();
    return forMarkdown.put(
      runOn("encode", session.handle.share("replay")).then((code) => markdown(title(), name, `${base()}#${code}`)),
    );
  }

  /** An image that no longer matches the form must not be there to download. */
  function discard() {
    job.abort();
    result.replaceChildren();
    write(problem, "");
  }

  async function make(format: keyof typeof TYPES) {
    discard();
    const mine = new AbortController();
    job = mine;
    try {
      const steps = readSteps(format === "gif" ? "" : chosen.value);
      waiting.hidden = false;
      progress.removeAttribute("value");
      const onProgress = (percent: number) => set(progress, { value: percent });
      const options = Object.entries(dress.options()).map(([name, value]) => [
        name,
        value ?? (name === "caption" ? "" : "false"),
      ]);
      const figure: Figure = {
        format,
        steps,
        direction: (stage.value as "peel" | "paint" | "") || undefined,
        width: Number(width.value) || undefined,
        stages: [say("ui.peel"), say("ui.paint")],
      };
      const link = subject().session.handle.share("replay");
      const bytes = await run("render", [link, `${new URLSearchParams(options)}`, figure], {
        signal: mine.signal,
        onProgress,
      });
      name = `peelback.${format}`;
      const file = new File([bytes as BlobPart], name, { type: TYPES[format] });
      // Browsers inside chat apps can save an image by a long press only if it is a data URL.
      const reader = Object.assign(new FileReader(), { onload: () => set(image, { src: `${reader.result}` }) });
      const image = h("img.export", {
        alt: subject().title(),
        onload: () => result.scrollIntoView({ block: "nearest" }),
      });
      reader.readAsDataURL(file);
      fill(
        result,
        image,
        download("page.download", () => file),
      );
      await writeMarkdown();
    } catch (error) {
      write(problem, describeError(error));
    }
    if (job === mine) waiting.hidden = true;
  }

  const makers = (["gif", "png", "svg"] as const).map((format) => button(`share.${format}`, () => make(format)));
  return {
    element: h(
      "div.stack",
      {},
      h("label", {}, about, chosen),
      h("div.fields", {}, stageField, labeled("share.width", width), ...dress.fields),
      h("div.row.checks", {}, dress.numbers, dress.layers),
      h("div.row", {}, ...makers),
      waiting,
      problem,
      result,
      forMarkdown.element,
    ),
    async update(signal) {
      const { session } = subject();
      signal.addEventListener("abort", () => job.abort());
      await session.answer();
      signal.throwIfAborted();
      const [{ game }, replay] = [session.state, session.steppableReplay];
      const steps = replay?.steps ?? (game?.moves || (session.handle.answer()?.moves.length ?? 0) / 3);
      write(about, say("share.steps", { steps }));
      if (shown !== subject()) {
        chosen.value = `${replay?.step ?? steps}`;
        await dress.take(session);
        dress.layers.hidden = stageField.hidden = !session.info.can.peel;
        stage.value = "";
        discard();
      }
      shown = subject();
      await writeMarkdown();
    },
  };
}
