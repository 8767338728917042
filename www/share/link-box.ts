import "../page/copy-box.ts";
import { downloadLink, fileName } from "../page/files.ts";
import { say } from "../page/settings.ts";
import { linkTo } from "../page/site.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { LONGEST_CODE } from "../workspace/address.ts";

/** Opens the device's share sheet, if it has one. Closing the sheet rejects, and the text is on the screen anyway. */
export const sendButton = (data: ShareData) =>
  typeof navigator.share === "function" && button(say("share.send"), () => navigator.share(data).catch(() => {}));

/** A link to copy or send. One that is too long comes with a warning, and with a file to send instead. */
export function linkBox(key: string, code: string, title: string, { hasFile = false } = {}) {
  const [url, isLong] = [linkTo(code), code.length >= LONGEST_CODE];
  return html`
    <div class="stack">
      <copy-box .label=${say(key)} .text=${url} .action=${!isLong && sendButton({ url })}></copy-box>
      ${isLong && html`<p class="warning">${say("share.too-long", { count: url.length })}</p>`}
      ${(isLong || hasFile) && downloadLink(say("share.file"), () => new File([code, "\n"], fileName(title, "peelback")))}
    </div>
  `;
}

/** A link to a large board takes a while to write, and meanwhile the one before must not be copied. */
export const links = (isPending: boolean, content: unknown) =>
  html`<div class="stack" ?inert=${isPending}>${content}</div>`;
