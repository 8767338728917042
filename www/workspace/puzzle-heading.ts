// The line above the board: the puzzle's name, its rule or a verdict, and the way to the other cases of its input.

import { runOn } from "../core/jobs.ts";
import { showError } from "../page/notices.ts";
import { say } from "../page/page.ts";
import type { Session } from "../player/session.ts";
import { h, set, write } from "../ui/dom.ts";
import { caseSwitch } from "./case-switch.ts";
import { identify } from "./gallery.ts";
import { nameSeriesPuzzle } from "./series.ts";
import type { Workspace } from "./workspace.ts";

/**
 * Remembers something about what is shown that takes a while to find out.
 * @returns It is found anew after an edit, and for another key.
 */
function finding<T>(find: (session: Session) => Promise<T>): (session: Session, key?: unknown) => T | undefined {
  let known: { info?: unknown; key?: unknown; value?: T } = {};
  return (session, key) => {
    if (known.info !== session.info || known.key !== key) {
      const fresh: typeof known = { info: session.info, key };
      known = fresh;
      find(session).then((value) => {
        fresh.value = value;
        session.emit("change");
      }, showError);
    }
    return known.value;
  };
}

export function brief(workspace: Workspace) {
  const [name, rule, cases] = [h("strong"), h("span"), caseSwitch(workspace)];
  const line = h("p", { "aria-live": "polite" }, name, " ", rule);
  const judgmentOf = finding((session) => runOn("checkAgain", session.handle.link()));
  const entryOf = finding(identify);

  /** The gallery puzzle that is being played, or whose result is shown. */
  function entry() {
    const session = workspace.current?.session;
    return session?.state.isInGame || session?.state.replay?.result ? entryOf(session) : undefined;
  }

  /** What the puzzle is called, if anything. */
  function title() {
    const { series, session } = workspace.current ?? {};
    if (series) return nameSeriesPuzzle(series.address);
    return entry() ? say(`gallery.${entry()?.id}`) : (session?.handle.title() ?? "");
  }

  /** What there is to do. On the path, that is the idea that a puzzle stands for. */
  function task({ state: { game }, info: { setup, can, colors }, handle }: Session) {
    const { rules, stamp, stamps, paper } = setup;
    const kind = game?.isRiddle ? "riddle" : game?.isPeel ? "peel" : "paint";
    const aims = {
      riddle: "page.about-riddle",
      peel: can.drag ? "page.peel-printer" : stamps.length > 0 ? "page.peel-stamps" : "page.peel-block",
      paint: `page.rule.${rules}`,
    };
    // White paint looks like paper.
    const rest = paper
      ? say("page.paper-stays", { color: handle.colorName(paper) })
      : colors.includes(1) && say("page.no-paper-stays");
    const sentences = [
      game?.isRiddle && say("game.question"),
      say(game && entry()?.game === kind ? `path.about-${entry()?.idea}` : aims[kind], { ...stamp }),
      game?.isPeel && rest,
    ];
    return sentences
      .filter((words) => typeof words === "string")
      .reduce((first, second) => say("then", { first, second }));
  }

  /** The words and their tone. */
  function describe(session: Session): [string, string?] {
    const { replay } = session.state;
    if (!replay?.isVerdict) return [replay?.result ? say(replay.result) : task(session)];
    const judgment = judgmentOf(session, replay.id);
    if (!judgment) return [say("ui.solving")];
    return [
      say(`checker.${judgment.verdict}`, { reason: judgment.reason }),
      judgment.verdict === "accepted" ? "good" : "bad",
    ];
  }

  function update() {
    const { session } = workspace.current ?? {};
    const [words, tone] = session ? describe(session) : [""];
    const called = title();
    write(name, called && `${called} ·`);
    write(rule, words);
    set(line, { class: tone });
    const tab = called ? `${called} · Peelback` : "Peelback";
    if (document.title !== tab) document.title = tab;
    cases.update();
  }

  return { element: h("div.line", {}, line, cases.element), update, entry, title };
}
