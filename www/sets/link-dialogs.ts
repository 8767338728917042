// The dialogs that hand out a set's link, and a player's results for it.

import "../share/site-field.ts";
import { customElement, state } from "lit/decorators.js";
import { run, runOn } from "../core/jobs.ts";
import { Dialog } from "../page/dialog.ts";
import { labeled, proseBox } from "../page/fields.ts";
import { PageTask } from "../page/page-task.ts";
import { say } from "../page/settings.ts";
import { isLocal } from "../page/site.ts";
import { linkBox, links } from "../share/link-box.ts";
import { html } from "../ui/html.ts";
import type { OpenSet, SetEntry } from "../workspace/open-set.ts";
import { awardsOf } from "../workspace/rewards.ts";
import { savedProgress } from "../workspace/store.ts";

/** In characters. The core has the same limit. */
const LONGEST_NAME = 100;

@customElement("set-link-dialog")
export class SetLinkDialog extends Dialog {
  protected readonly heading = "page.share";
  #code = new PageTask(this, { args: () => [], task: () => this.set.code() });

  constructor(private readonly set: OpenSet) {
    super();
  }

  protected renderContent() {
    return html`
      <p>${say(this.set.hasGames ? "set.about-link" : "set.about-input-link")}</p>
      ${this.#code.show((code) => linkBox("set.link", code, this.set.name, { hasFile: true }))}
      ${isLocal() && html`<site-field></site-field>`}
    `;
  }
}

/** The code of the user's newest game of an entry, or an empty text. */
async function newestGame({ puzzle, way }: SetEntry) {
  if (way === "watch") return "";
  const code = await runOn("encode", puzzle);
  const [peeled] = way === "paint" ? [] : await savedProgress(`peel:${code}`);
  return (peeled ?? (await savedProgress(`paint:${code}`))[0])?.code ?? "";
}

/** For each entry, the user's shortest finish, or else the game that is under way. */
async function gamesOf(set: OpenSet) {
  const awards = await awardsOf(set);
  const codes = await Promise.all(set.entries.map((entry, index) => awards[index]?.best?.code ?? newestGame(entry)));
  return { codes, finished: awards.filter(Boolean).length };
}

/** What the user typed the last time. It is never stored, since a classroom's computer has many users. */
let lastName = "";

@customElement("hand-in-dialog")
export class HandInDialog extends Dialog {
  protected readonly heading = "set.hand-in";
  @state() private name = lastName;
  #games: ReturnType<typeof gamesOf>;

  #handIn = new PageTask(this, {
    args: () => [this.name] as const,
    task: async ([name]) => {
      const { codes, finished } = await this.#games;
      return { finished, code: await run("encodeHandIn", [await this.set.code(), name, codes]) };
    },
  });

  constructor(private readonly set: OpenSet) {
    super();
    this.#games = gamesOf(set);
  }

  #rename = (typed: string) => {
    this.name = lastName = typed;
  };

  protected renderContent() {
    const count = this.set.entries.filter(({ way }) => way !== "watch").length;
    const link = ({ code, finished }: { code: string; finished: number }) => html`
      <p>${say("set.about-hand-in", { finished, count })}</p>
      ${links(this.#handIn.isPending, linkBox("set.hand-in-link", code, `${this.set.name} ${this.name}`))}
    `;
    return html`
      ${labeled(say("set.your-name"), proseBox(this.name, LONGEST_NAME, this.#rename))}
      ${this.#handIn.show(link)}
      ${isLocal() && html`<site-field></site-field>`}
    `;
  }
}
