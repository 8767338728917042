import { PlainDialog } from "../page/dialog.ts";
import { labeled, select } from "../page/fields.ts";
import { lazily } from "../page/lazy.ts";
import { changeSettings, loadLanguage, say, settings } from "../page/settings.ts";
import { shortcutsDialog } from "../page/shortcuts.ts";
import { button } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";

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
