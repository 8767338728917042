// Registers the service worker, and tells the reader when the site has a newer release than this page.

import { button } from "../ui/buttons.ts";
import { notify } from "./notices.ts";
import { say } from "./settings.ts";

export function workOffline() {
  // Pages from `file://` and in sandboxed frames have no service workers. They work all the same, while online.
  Promise.resolve()
    .then(() => {
      const { serviceWorker } = navigator;
      serviceWorker.addEventListener("controllerchange", async () => (await isOutdated()) && offerReload());
      return serviceWorker.register("service-worker.js");
    })
    .catch(() => {});
}

/** Whether the site now has another release. The build puts a release's hash in the addresses of its scripts. */
export async function isOutdated() {
  const releaseOf = (html: string) => /playground\.js\?v=(\w+)/.exec(html)?.[1];
  const response = await fetch("index.html", { cache: "no-store" }).catch(() => undefined);
  const latest = releaseOf((await response?.text()) ?? "");
  return !!latest && latest !== releaseOf(document.head.innerHTML);
}

export function offerReload() {
  notify(say("page.updated"), {
    isLasting: true,
    action: button(say("page.reload"), () => location.reload()),
  });
}
