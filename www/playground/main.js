// The playground: wires the player, the workspace and the header together.

import { define, views } from "../player/element.js";
import { button, h, set, write } from "../ui/dom.js";
import { translate } from "../ui/words.js";
import { openChecker } from "./checker.js";
import { entries } from "./collection.js";
import { openGallery } from "./gallery.js";
import { CHECK, GALLERY, MENU, OPEN, SHARE } from "./icons.js";
import { listenForImports, openImporter } from "./importer.js";
import { openMenu, openShortcuts } from "./menu.js";
import { workOffline } from "./offline.js";
import { complain, language, page, remember, say, settings } from "./page.js";
import { panel } from "./panel.js";
import { openShare } from "./share.js";
import { RULES, Workspace } from "./workspace.js";

const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

define();
const player = find("peelback-player");
const view = /** @type {import("../player/view.js").View} */ (views.get(player));
view.configure({ isPage: true, editable: true, numbers: settings.numbers === true });
const workspace = new Workspace(view);
const side = panel(workspace);
const tabs = RULES.map((rules) =>
  set(
    button(`page.rules.${rules}`, () => workspace.switchTo(rules).catch(complain)),
    { value: rules },
  ),
);
const share = set(
  button("page.share", () => openShare(workspace), SHARE),
  { disabled: true },
);
const [name, rule] = [h("strong"), h("span")];
const brief = h("p", { "aria-live": "polite" }, name, " ", rule);
const unsaved = h("p.warning", { hidden: true, role: "alert", "data-text": "page.unsaved" });
const darkness = matchMedia("(prefers-color-scheme: dark)");
// Where the page does not scroll, the wheel is free to zoom.
const wideness = matchMedia("(min-width: 860px)");

find("nav").append(...tabs);
find(".brief").append(brief, unsaved);
find(".panel").append(...side.nodes);
find(".commands").append(
  button("page.gallery", () => openGallery(workspace), GALLERY),
  button("page.open", () => openImporter(workspace), OPEN),
  button("page.check", () => openChecker(workspace), CHECK),
  share,
  button("page.menu", openMenu, MENU),
);

function restyle() {
  const theme =
    settings.theme === "light" || settings.theme === "dark" ? settings.theme : darkness.matches ? "dark" : "light";
  set(document.documentElement, { lang: language(), "data-theme": theme });
  set(player, { theme });
  translate(document, say);
  view.configure({ language: language(), ownsWheel: wideness.matches });
}

/** The rule, or what a link or the checker has to say in its place. */
function briefing() {
  const { sheet, remark } = workspace;
  if (!sheet) return "";
  if (remark) return say(remark.text);
  const [result, par] = ["result", "par"].map((option) => sheet.options.get(option));
  if (result === "impossible") return say("page.result-impossible");
  if (Number(result) > 0)
    return say(Number(par) > 0 ? "page.result-par" : "page.result", { count: Number(result), par: Number(par) });
  return say(`page.rule.${sheet.rules}`, { ...sheet.session.info.setup.stamp });
}

function update() {
  const { sheet, remark } = workspace;
  const entry = entries.find(({ id }) => id === sheet?.options.get("gallery"));
  const title = entry ? say(`gallery.${entry.id}`) : (sheet?.session.info.title ?? "");
  for (const tab of tabs) set(tab, { "aria-pressed": tab.value === sheet?.rules });
  write(name, title && `${title} ·`);
  write(rule, briefing());
  set(brief, { class: remark?.tone });
  write(find("title"), title ? `${title} · Peelback` : "Peelback");
  share.disabled = !sheet;
  side.update();
}

view.addEventListener("change", update);
view.addEventListener(
  "configure",
  () => view.options.numbers !== (settings.numbers === true) && remember({ numbers: view.options.numbers }),
);
page.addEventListener("settings", restyle);
page.addEventListener("unsaved", () => (unsaved.hidden = false));
for (const query of [darkness, wideness]) query.addEventListener("change", restyle);
addEventListener("keydown", (event) => {
  const [target] = /** @type {Element[]} */ (event.composedPath());
  if (document.querySelector("dialog") || target.matches("input[type=text], input[type=number]")) return;
  if (event.key === "?") openShortcuts();
  else if (!event.composedPath().includes(player)) view.onKey(event);
});
listenForImports(workspace);
restyle();
workspace.route().then(workOffline);
