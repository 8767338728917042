// Puts messages into words. Templates hold `{field}`, or `{field|one|many}` to choose by a number.

import en from "../locales/player/en.json";
import zh from "../locales/player/zh-CN.json";

/** @typedef {import("#types").Message} Message */
/** @typedef {(message: string | Message, fields?: Partial<Message>) => string} Say */
/** @typedef {"en" | "zh-CN"} Language */

/** The player's words. `page-words.js` adds the rest, which the embed does without. @type {Record<Language, Record<string, string>>} */
export const TEMPLATES = { en, "zh-CN": zh };

/** @param {string} tag Such as `zh-Hans` or `en-GB`. @returns {Language} */
export const languageOf = (tag) => (/^zh\b/i.test(tag) ? "zh-CN" : "en");

/** @param {Language} language @returns {Say} */
export function speaker(language) {
  const templates = TEMPLATES[language];
  /** @type {Say} */
  const say = (message, fields) => {
    const data = typeof message === "string" ? { ...fields, kind: message } : message;
    const template = ("line" in data ? templates.line : "") + (templates[data.kind] ?? data.kind);
    return template.replace(/\{(.*?)\}/g, (_, slot) => {
      const [name, one, many] = slot.split("|");
      const value = /** @type {Message} */ (data)[name];
      if (one !== undefined) return value === 1 ? one : many;
      return typeof value === "object" ? say(value) : String(value);
    });
  };
  return say;
}

/**
 * Fills in the text of elements marked `data-text`, and the name and tooltip of those marked `data-label`.
 * @param {ParentNode} root
 * @param {Say} say
 */
export function translate(root, say) {
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-text], [data-label]"))) {
    const { text, label } = element.dataset;
    if (text) element.textContent = say(text);
    if (label) element.setAttribute("aria-label", say(label));
    if (label && element.localName === "button") element.title = say(label);
  }
}
