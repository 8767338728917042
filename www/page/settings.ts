// The user's settings, and the language and the theme that follow from them.

import { languageOf, type Say, speaker } from "../ui/messages.ts";
import { addPageWords } from "../ui/page-messages.ts";
import { emit } from "./events.ts";
import { reportSaving } from "./saving.ts";
import { loadSettings, type Settings, saveSettings } from "./stored-settings.ts";

addPageWords();

export const settings = loadSettings();

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", () => emit("change"));

export const isDark = () => settings.theme === "dark" || (settings.theme !== "light" && prefersDark.matches);

export const language = () => languageOf(settings.language ?? navigator.language);

export const say: Say = (message, fields) => speaker(language())(message, fields);

/** The changes that are not stored yet. */
let unstored: Settings = {};

function store() {
  const isSaved = saveSettings(unstored);
  if (isSaved) unstored = {};
  reportSaving(settings, isSaved, store);
}

export function changeSettings(changes: Settings) {
  Object.assign(settings, changes);
  Object.assign(unstored, changes);
  store();
  emit("change");
}
