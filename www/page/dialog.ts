import { customElement, query } from "lit/decorators.js";
import { button, iconButton } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { busyNotice } from "./busy.ts";
import { emit } from "./events.ts";
import { CLOSE } from "./icons.ts";
import { PageElement } from "./page-element.ts";
import { say } from "./settings.ts";

/** A modal dialog. It is on the page only while it is open, and keeps its state in between. */
export abstract class Dialog extends PageElement {
  /** The dialog that is open. */
  static current: Dialog | undefined;

  @query("dialog") private frame!: HTMLDialogElement;
  #scrollTop = 0;

  /** The locale key of its title. */
  protected abstract readonly heading: string;
  protected abstract renderContent(): unknown;
  /** Called when the user closes the dialog, and not when the page does. */
  protected onDismiss?(): void;
  /** Takes what is pasted or dropped outside the dialog's boxes. */
  receive?(data: string | File): void;

  protected get isWide() {
    return false;
  }

  /** Opens the dialog in place of any other. */
  open() {
    Dialog.current?.close();
    Dialog.current = this;
    document.body.append(this);
    this.performUpdate();
    this.frame.showModal();
    this.frame.scrollTop = this.#scrollTop;
    emit("change");
  }

  close() {
    if (Dialog.current !== this) return;
    Dialog.current = undefined;
    this.#scrollTop = this.frame.scrollTop;
    this.frame.close();
    this.remove();
    emit("change");
  }

  #dismiss = () => {
    this.close();
    this.onDismiss?.();
  };

  /** The backdrop and the scrollbar both count as the dialog itself, so only the pointer's location tells them apart. */
  #dismissIfOutside = ({ target, clientX: x, clientY: y }: PointerEvent) => {
    const { left, right, top, bottom } = this.frame.getBoundingClientRect();
    if (target === this.frame && (x < left || x > right || y < top || y > bottom)) this.#dismiss();
  };

  override shouldUpdate() {
    return this.isConnected;
  }

  override render() {
    return html`
      <dialog aria-labelledby="dialog-title" ?data-wide=${this.isWide} @cancel=${this.#dismiss} @pointerdown=${this.#dismissIfOutside}>
        <div class="heading">
          <h2 id="dialog-title">${say(this.heading)}</h2>
          ${iconButton(say("page.close"), CLOSE, this.#dismiss)}
        </div>
        <div class="content">${this.renderContent()}</div>
        ${busyNotice()}
      </dialog>
    `;
  }
}

/** A dialog with no state of its own. */
@customElement("plain-dialog")
export class PlainDialog extends Dialog {
  constructor(
    protected readonly heading: string,
    protected readonly renderContent: () => unknown,
  ) {
    super();
  }
}

/** A row of buttons that choose one of some panels. Each tab is named by the locale key of its label. */
export function tabRow<Tab extends string>(tabs: readonly Tab[], chosen: Tab, onChoose: (tab: Tab) => void) {
  return html`
    <div class="tabs">${tabs.map((tab) => button(say(tab), () => onChoose(tab), { isPressed: tab === chosen }))}</div>
  `;
}
