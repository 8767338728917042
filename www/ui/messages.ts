// Puts messages into words. Templates hold `{field}`, or `{field|one|many}` to choose by a number.

import type { Message } from "#types";

export type Say = (message: string | Message, fields?: Partial<Message>) => string;
export type Language = "en" | "zh-CN";

/** Each entry point adds the templates that it needs. */
const TEMPLATES: Record<Language, Record<string, string>> = { en: {}, "zh-CN": {} };

export function addTemplates(language: Language, templates: Record<string, string>) {
  Object.assign(TEMPLATES[language], templates);
}

/** @param tag Such as `zh-Hans` or `en-GB`. */
export const languageOf = (tag: string): Language => (/^zh\b/i.test(tag) ? "zh-CN" : "en");

export function speaker(language: Language): Say {
  const templates = TEMPLATES[language];
  const say: Say = (message, fields) => {
    const data = typeof message === "string" ? { ...fields, kind: message } : message;
    const template = ("line" in data ? templates.line : "") + (templates[data.kind] ?? data.kind);
    return template.replace(/\{(.*?)\}/g, (_, slot) => {
      const [name, one, many] = slot.split("|");
      const value = (data as Message)[name];
      if (one !== undefined) return value === 1 ? one : many;
      return typeof value === "object" ? say(value) : String(value);
    });
  };
  return say;
}
