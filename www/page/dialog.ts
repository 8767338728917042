// Dialogs and their tabs. Each is built once and belongs to the page, so it opens again as it was left.

import { isCanceled } from "../core/jobs.ts";
import { button, h, iconButton, set, show } from "../ui/dom.ts";
import { translate } from "../ui/messages.ts";
import { CLOSE } from "./icons.ts";
import { describeError } from "./notices.ts";
import { say } from "./page.ts";
import { fill } from "./widgets.ts";

export class Dialog {
  /** The one that is open. */
  static current: Dialog | undefined;
  /** Takes what is pasted or dropped outside the dialog's boxes. */
  onPaste: ((data: string | File) => void) | undefined;
  /** Is told when the reader closes it, and not the page. */
  onDismiss: (() => void) | undefined;
  #element: HTMLDialogElement;
  #life = new AbortController();
  #scroll = 0;

  /** @param title A locale key. */
  constructor(title: string, ...content: Node[]) {
    const close = () => {
      this.close();
      this.onDismiss?.();
    };
    const heading = h(
      "div.heading",
      {},
      h("h2", { id: title, "data-text": title }),
      iconButton("page.close", close, CLOSE),
    );
    this.#element = h(
      "dialog",
      {
        "aria-labelledby": title,
        oncancel: close,
        onpointerdown: (event) => this.#isOutside(event) && close(),
      },
      heading,
      h("div.content", {}, ...content),
    );
  }

  /** The backdrop and the scrollbar both count as the dialog itself, so only the place tells them apart. */
  #isOutside({ target, clientX: x, clientY: y }: PointerEvent) {
    const { left, right, top, bottom } = this.#element.getBoundingClientRect();
    return target === this.#element && (x < left || x > right || y < top || y > bottom);
  }

  /**
   * Opens it in place of any other.
   * @returns Aborts when it closes.
   */
  open(): AbortSignal {
    Dialog.current?.close();
    [Dialog.current, this.#life] = [this, new AbortController()];
    translate(this.#element, say);
    document.body.append(this.#element);
    this.#element.showModal();
    this.#element.scrollTop = this.#scroll;
    return this.#life.signal;
  }

  close() {
    if (Dialog.current !== this) return;
    [Dialog.current, this.#scroll] = [undefined, this.#element.scrollTop];
    this.#element.close();
    this.#element.remove();
    this.#life.abort();
  }
}

export interface Panel {
  element: HTMLElement;
  /** Brings what it shows up to date, and leaves what was typed in it. */
  update: (signal: AbortSignal) => unknown;
}

/**
 * A row of buttons, and the panel of the chosen one.
 * @param panels By locale key.
 * @param onCancel Stops work that a panel has started but its signal does not end.
 */
export function tabs(panels: Record<string, Panel>, onCancel?: () => void) {
  const buttons = Object.fromEntries(Object.keys(panels).map((key) => [key, button(key, () => choose(key))]));
  const cancel = button("ui.cancel", () => {
    life.abort();
    onCancel?.();
    fail(say("page.canceled"));
  });
  const waiting = h("div.waiting", {}, h("progress", { "data-label": "page.working" }), cancel);
  const problem = h("p", { role: "alert" });
  const failure = h(
    "div.stack",
    {},
    problem,
    button("page.retry", () => choose()),
  );
  const body = h("div.section");
  let life = new AbortController();
  let chosen = Object.keys(panels)[0];

  function fail(text: string) {
    show(problem, text);
    fill(body, failure);
  }

  /** Updates the chosen panel where it stands, so that a click that is under way still lands. */
  async function refresh() {
    life.abort();
    life = new AbortController();
    const [{ signal }, { element, update }] = [life, panels[chosen]];
    try {
      await update(signal);
      if (!signal.aborted && !element.isConnected) fill(body, element);
    } catch (error) {
      if (!signal.aborted) fail(isCanceled(error) ? say("page.canceled") : describeError(error));
    }
  }

  function choose(key: string = chosen) {
    chosen = key;
    for (const [name, each] of Object.entries(buttons)) set(each, { "aria-pressed": name === key });
    fill(body, waiting);
    return refresh();
  }

  /** Shows a panel for as long as a dialog is open. */
  function start(signal: AbortSignal, key?: string) {
    signal.addEventListener("abort", () => life.abort());
    return choose(
      key ?? (buttons[chosen].hidden ? Object.keys(buttons).find((name) => !buttons[name].hidden) : chosen),
    );
  }

  return {
    nodes: [h("div.tabs", {}, ...Object.values(buttons)), body],
    buttons,
    start,
    choose,
    refresh,
    chosen: () => chosen,
  };
}
