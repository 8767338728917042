// Share's Embed tab. The snippets are its preview, written down, so they follow whatever is done there.

import { coalesce } from "../core/coalesce.js";
import { run, runOn } from "../core/jobs.ts";
import type { Panel } from "../page/dialog.ts";
import { describeError } from "../page/notices.ts";
import { takeView } from "../page/player-adapter.ts";
import { checkbox, copyable, labeled, select } from "../page/widgets.ts";
import { Session } from "../player/session.ts";
import { h, set, show } from "../ui/dom.ts";
import { dressing } from "./figure-options.ts";
import type { Subject } from "./share-dialog.ts";
import { base } from "./site.ts";
import { element, iframe } from "./snippets.ts";

/** Each kind of player, and the options that make it. */
const KINDS: Record<string, string> = {
  replay: "",
  figure: "controls=none&story=false",
  editable: "editable",
  paint: "mode=play-paint&exercise",
  peel: "mode=play-peel&exercise",
};

export function embedPanel(subject: () => Subject): Panel {
  const player = h("peelback-player");
  const view = takeView(player);
  const kind = select(
    Object.fromEntries(Object.keys(KINDS).map((name) => [name, `share.kind-${name}`])),
    "replay",
    () => open(),
  );
  const dress = dressing(() => frame(), "input", "share.theme-of-page");
  const program = select(
    { "": "share.no-code", python: "code.python", cpp: "code.cpp", pseudo: "code.pseudo" },
    "",
    () => open(),
  );
  const programField = labeled("share.code", program);
  const fit = checkbox("share.fit", false, () => frame());
  const story = checkbox("share.story", true, () => frame());
  const autoplay = checkbox("share.autoplay", false, () => frame());
  const hints = checkbox("share.hints", true, () => frame());
  const snippet = copyable("share.snippet", { file: "snippet.html" });
  const framed = copyable("share.iframe", { file: "iframe.html" });
  /** What the preview was opened for. */
  let opened: Subject | undefined;
  const problem = h("p.error", { role: "alert", hidden: true });

  const isReplay = () => kind.value === "replay" || kind.value === "figure";

  /** Lays the form's settings over the preview. */
  function frame() {
    const isExercise = kind.value === "paint" || kind.value === "peel";
    autoplay.hidden = story.hidden = kind.value !== "replay";
    story.hidden ||= !view.session.info.can.peel;
    hints.hidden = !isExercise;
    dress.layers.hidden = !isReplay() || !view.session.info.can.peel;
    const flag = (box: typeof fit) => (!box.hidden && box.control.checked ? "" : undefined);
    const options = {
      autoplay: flag(autoplay),
      story: flag(story),
      fit: flag(fit),
      hints: isExercise && !hints.control.checked ? "off" : undefined,
      ...dress.options(),
    };
    set(player, { theme: dress.options().theme });
    show(problem, "");
    view.session.act((handle) => {
      try {
        for (const [name, value] of Object.entries(options)) handle.set(name, value);
      } catch (error) {
        // Marks that are half typed leave the last good ones in the preview.
        show(problem, describeError(error));
      }
    });
  }

  /** Starts the preview from what the page shows. */
  function open() {
    const { handle, steppableReplay, info } = subject().session;
    programField.hidden = !isReplay() || !info.textbookSteps || subject().sheet.hidesSolution;
    const link = isReplay() ? handle.share("replay") : handle.picture();
    const query = [KINDS[kind.value]];
    // A puzzle that has not been stepped through starts at its peel, or as a still figure shows its end.
    if (isReplay() && !steppableReplay) query.push(kind.value === "figure" ? "step=last" : "mode=peel");
    if (program.value && !programField.hidden && !steppableReplay?.textbook)
      query.unshift("plan=textbook&mode=peel&step=0");
    view.session.act((preview) => {
      preview.show(link, query.join("&"));
      preview.set("code", (!programField.hidden && program.value) || undefined);
    });
    frame();
  }

  const write = coalesce(async () => {
    const [link, title] = [view.session.handle.share("permalink"), subject().title()];
    const { fit, code } = view.session.state.display;
    const height = fit ? player.offsetHeight : code ? 600 : 480;
    const parts = Promise.all([runOn("tag", link), runOn("encode", link), run("placeholderSvg", [link])]);
    await Promise.all([
      snippet.put(parts.then(([tag, code, svg]) => element(base(), tag, height, { svg, title, code }))),
      framed.put(runOn("encode", link).then((code) => iframe(base(), code, title, height))),
    ]);
  });
  view.addEventListener("screen", () => write().catch(view.session.report));

  async function start(signal: AbortSignal) {
    const { handle, state, steppableReplay } = subject().session;
    const [preview] = await Promise.all([Session.open(handle.picture()), dress.take(subject().session)]);
    if (signal.aborted) preview.close();
    signal.throwIfAborted();
    preview.onPick = async ({ row, col }) => {
      preview.act((handle) => handle.toggleMark(row, col));
      dress.marks.value = (await runOn("tag", preview.handle.link())).attributes.marks ?? "";
    };
    const old = view.session;
    view.show(preview);
    old?.close();
    story.control.checked = state.display.story || !steppableReplay;
    if (steppableReplay?.textbook) program.value = state.display.code ?? "python";
    opened = subject();
    open();
  }

  return {
    element: h(
      "div.stack",
      {},
      h("div.fields", {}, labeled("share.kind", kind), ...dress.fields, programField),
      problem,
      h("div.row.checks", {}, fit, dress.numbers, dress.layers, story, autoplay, hints),
      h("p.muted", { "data-text": "share.click-to-mark" }),
      player,
      snippet.element,
      framed.element,
      h("p.muted", { "data-text": "share.about-script" }),
      h("a.button", { href: "peelback.js", download: "peelback.js", "data-text": "share.script" }),
    ),
    async update(signal) {
      if (opened !== subject()) await start(signal);
      const preview = view.session;
      signal.addEventListener("abort", () => {
        if (preview !== view.session) return;
        if (preview.state.isWaiting) opened = undefined;
        preview.playback.pause();
        preview.suspend();
      });
      preview.retitle(subject().session.handle.title());
      await preview.ready();
      await write();
    },
  };
}
