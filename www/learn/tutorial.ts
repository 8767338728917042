// Sends the reader to the tutorial in their language, unless they have just come from the other one.

import { loadSettings, saveSettings } from "../page/stored-settings.ts";

const other = document.querySelector("a[hreflang]") as HTMLAnchorElement;
const { language = navigator.language } = loadSettings();
const isChosen = location.search === "?chosen";

if (isChosen) saveSettings({ language: document.documentElement.lang });
// The Chinese page is only ever reached on purpose, so it stays.
else if (document.documentElement.lang === "en" && /^zh\b/i.test(language))
  location.replace(other.pathname + location.hash);
