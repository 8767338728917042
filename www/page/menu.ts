import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { PlainDialog } from "./dialog.ts";
import { labeled, select } from "./fields.ts";
import { lazily } from "./lazy.ts";
import { changeSettings, loadLanguage, say, settings } from "./settings.ts";
import { shortcutsDialog } from "./shortcuts.ts";

/** @param choices The locale keys of the choices, by value. */
function setting(name: "language" | "theme", choices: Record<string, string>) {
  function change(value: string) {
    changeSettings({ [name]: value === "auto" ? undefined : value });
    lazily(loadLanguage());
  }
  return labeled(
    say(`page.${name}`),
    select<string>({ auto: "page.automatic", ...choices }, settings[name] ?? "auto", change),
  );
}

export const menuDialog = new PlainDialog(
  "page.menu",
  () => html`
    ${button(say("page.shortcuts"), () => shortcutsDialog.open())}
    <div class="fields">
      ${setting("language", { en: "page.english", "zh-CN": "page.chinese" })}
      ${setting("theme", { light: "page.light", dark: "page.dark" })}
    </div>
    <a class="button" href="notices.txt" target="_blank">${say("page.licenses")}</a>
  `,
);
