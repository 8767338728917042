// Lets the parts of the page that are not yet components drive a player.

import "../player/element.ts";
import type { Message } from "#types";
import type { PlayerElement } from "../player/element.ts";
import type { Session } from "../player/session.ts";
import { remember, settings } from "./page.ts";

export class View extends EventTarget {
  session!: Session;
  #listening = new AbortController();

  constructor(
    readonly player: PlayerElement,
    readonly isPage: boolean,
  ) {
    super();
    this.show(undefined);
  }

  show(session: Session | undefined, failure?: Message) {
    this.#listening.abort();
    if (session !== this.session) this.session?.suspend();
    this.#listening = new AbortController();
    this.session = session as Session;
    const setNumbers = (numbers: boolean) => {
      remember({ numbers });
      this.player.requestUpdate();
    };
    const page = {
      setNumbers,
      get hasNumbers() {
        return settings.numbers === true;
      },
    };
    this.player.content = { session, failure, page: this.isPage ? page : undefined };
    for (const type of ["screen", "edit", "move", "solved", "change"] as const)
      session?.on(type, (detail) => this.dispatchEvent(new CustomEvent(type, { detail })), this.#listening.signal);
    this.dispatchEvent(new Event("change"));
  }
}

export const takeView = (player: Element, isPage = false) => new View(player as PlayerElement, isPage);
