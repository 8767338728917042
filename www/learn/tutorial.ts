// Gives the tutorial the playground's theme, and keeps its figures' places while their script loads. Sends the reader
// to the tutorial in their language, unless they have just come from the other one.

import { loadSettings, saveSettings } from "../page/stored-settings.ts";

const other = document.querySelector("a[hreflang]") as HTMLAnchorElement;
const { language = navigator.language, theme } = loadSettings();
const isChosen = location.search === "?chosen";
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  document.documentElement.dataset.theme = theme ?? (prefersDark.matches ? "dark" : "light");
}

applyTheme();
prefersDark.addEventListener("change", applyTheme);

// Few browsers let a style sheet read the attribute, and a content security policy may forbid `style` in the HTML.
for (const player of document.querySelectorAll<HTMLElement>("peelback-player")) {
  player.style.height = `${player.getAttribute("height")}px`;
}

if (isChosen) saveSettings({ language: document.documentElement.lang });
// The Chinese page is only ever reached on purpose, so it stays.
else if (document.documentElement.lang === "en" && /^zh\b/i.test(language))
  location.replace(other.pathname + location.hash);
