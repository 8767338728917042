// Registers the service worker, and tells the reader when it has fetched a new release.

import { h } from "../ui/dom.js";
import { notify } from "./notices.js";
import { say } from "./page.js";

export function workOffline() {
  // Pages from `file://` and in sandboxed frames have no service workers. They work all the same, while online.
  Promise.resolve()
    .then(() => {
      const { serviceWorker } = navigator;
      if (serviceWorker.controller) serviceWorker.addEventListener("controllerchange", offerReload);
      return serviceWorker.register("service-worker.js");
    })
    .catch(() => {});
}

function offerReload() {
  notify(say("page.updated"), {
    isLasting: true,
    action: h("button", { type: "button", onclick: () => location.reload() }, say("page.reload")),
  });
}
