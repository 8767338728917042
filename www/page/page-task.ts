import { Task, type TaskConfig, TaskStatus } from "@lit/task";
import type { ReactiveControllerHost } from "lit";
import { ifDefined } from "lit/directives/if-defined.js";
import { isCanceled } from "../core/jobs.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { describeError } from "./notices.ts";
import { say } from "./settings.ts";

/** A progress bar, with a way to cancel. */
export const waiting = (onCancel: () => unknown, percent?: number) => html`
  <div class="waiting">
    <progress max="100" value=${ifDefined(percent)} aria-label=${say("page.working")}></progress>
    ${button(say("ui.cancel"), onCancel)}
  </div>
`;

/** Loads what an element shows. It stops when the element leaves the page, and starts afresh when the element returns. */
export class PageTask<Args extends readonly unknown[], Value> extends Task<Args, Value> {
  #isFromEarlierVisit = false;
  #hasReturned = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    config: TaskConfig<Args, Value>,
  ) {
    super(host, config);
  }

  /** The element's properties may still be those of its last visit, so the task waits for its next update. */
  hostConnected() {
    this.#hasReturned = this.#isFromEarlierVisit = this.status !== TaskStatus.INITIAL;
    this.host.requestUpdate();
  }

  override hostUpdate() {
    if (this.#hasReturned) this.run();
    else super.hostUpdate();
    this.#hasReturned = false;
  }

  hostDisconnected() {
    this.abort();
  }

  get isPending() {
    return this.status === TaskStatus.PENDING;
  }

  /** The latest value since the element came onto the page. It stays while a newer one is loading. */
  get latest() {
    this.#isFromEarlierVisit &&= this.isPending;
    return this.#isFromEarlierVisit ? undefined : this.value;
  }

  /** Shows the value, or else the progress or the failure. `onCancel` stops work that the task's signal does not. */
  show(renderValue: (value: Value) => unknown, onCancel?: () => void) {
    if (this.latest !== undefined) return renderValue(this.latest);
    if (this.status !== TaskStatus.ERROR) {
      return waiting(() => {
        this.abort();
        onCancel?.();
      });
    }
    return html`
      <div class="stack">
        <p role="alert">${isCanceled(this.error) ? say("page.canceled") : describeError(this.error)}</p>
        ${button(say("page.retry"), () => this.run())}
      </div>
    `;
  }
}
