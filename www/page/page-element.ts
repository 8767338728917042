import { LitElement } from "lit";
import { on } from "./events.ts";

/**
 * A component of the playground. It is drawn again whenever the page's state changes. It has no shadow root and makes
 * no box, so the page's style sheet lays out its contents.
 */
export abstract class PageElement extends LitElement {
  #connection = new AbortController();

  /** Aborts when the element leaves the page. */
  protected get whileConnected() {
    return this.#connection.signal;
  }

  override createRenderRoot() {
    return this;
  }

  override connectedCallback() {
    this.#connection = new AbortController();
    super.connectedCallback();
    this.classList.add("component");
    on("change", () => this.requestUpdate(), this.whileConnected);
    this.requestUpdate();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#connection.abort();
  }
}
