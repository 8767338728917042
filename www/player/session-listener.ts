import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Session } from "./session.ts";

/** Keeps an element's listeners on whichever session the element shows, for as long as the element is on the page. */
export class SessionListener implements ReactiveController {
  #session: Session | undefined;
  #listening = new AbortController();

  constructor(
    host: ReactiveControllerHost,
    private readonly shownSession: () => Session | undefined,
    private readonly listen: (session: Session, signal: AbortSignal) => void,
  ) {
    host.addController(this);
  }

  #follow(session: Session | undefined) {
    if (session === this.#session) return;
    this.#session = session;
    this.#listening.abort();
    this.#listening = new AbortController();
    if (session) this.listen(session, this.#listening.signal);
  }

  hostConnected() {
    this.#follow(this.shownSession());
  }

  hostUpdate() {
    this.#follow(this.shownSession());
  }

  hostDisconnected() {
    this.#follow(undefined);
  }
}
