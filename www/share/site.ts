// The address that links start with. Others cannot open a link to this machine, so there it is asked for.

import { remember, say, settings } from "../page/page.ts";
import { labeled } from "../page/widgets.ts";
import { h, set, write } from "../ui/dom.ts";

const isLocal = () =>
  location.protocol === "file:" || /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$|\.localhost$/.test(location.hostname);

export const base = () => (isLocal() && settings.address) || location.href.split(/[?#]/)[0];

export function siteField(onChange: () => void) {
  const note = h("p.warning");
  const box: HTMLInputElement = h("input", {
    type: "url",
    value: settings.address,
    placeholder: "https://…",
    oninput,
    onchange: update,
  });
  const isValid = () => box.value.trim() === "" || (/^https?:\/\/\S+$/i.test(box.value.trim()) && box.validity.valid);

  function oninput() {
    if (!isValid()) return;
    const url = box.value.trim() && Object.assign(new URL(box.value), { hash: "", search: "" });
    // Without its final slash, a folder would be taken for a file beside the script.
    remember({ address: url ? url.href.replace(/(\.html?|\/)?$/, (end) => end || "/") : undefined });
    update();
    onChange();
  }

  function update() {
    set(box, { "aria-invalid": !isValid() });
    write(note, say(!isValid() ? "share.bad-address" : settings.address ? "share.local-replaced" : "share.local"));
  }

  return { element: h("div.stack.local", { hidden: !isLocal() }, note, labeled("share.address", box)), update };
}
