// The user's settings, and the language and the theme that follow from them.

import { addTemplates, type Language, languageOf, type Say, speaker } from "../ui/messages.ts";
import { emit } from "./events.ts";
import { reportSaving } from "./saving.ts";
import { loadSettings, type Settings, saveSettings } from "./stored-settings.ts";

export const settings = loadSettings();

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", () => emit("change"));

export const isDark = () => settings.theme === "dark" || (settings.theme !== "light" && prefersDark.matches);

const LOCALES = { en: () => import("../locales/en.ts"), "zh-CN": () => import("../locales/zh-CN.ts") };
const wantedLanguage = () => languageOf(settings.language ?? navigator.language);
let loadedLanguage: Language = "en";

/** The page's language. It follows the settings once its words have been fetched. */
export const language = () => loadedLanguage;

export async function loadLanguage() {
  const wanted = wantedLanguage();
  addTemplates(wanted, (await LOCALES[wanted]()).default);
  if (wanted === wantedLanguage()) loadedLanguage = wanted;
  emit("change");
}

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
