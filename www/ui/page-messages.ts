// The words that only the playground and the npm package use.

import en from "../locales/page/en.json";
import zh from "../locales/page/zh-CN.json";
import { TEMPLATES } from "./messages.ts";

export function addPageWords() {
  Object.assign(TEMPLATES.en, en);
  Object.assign(TEMPLATES["zh-CN"], zh);
}
