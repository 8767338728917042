// Each rule set's problem as a judge would set it, from the files in www/problems.

import files from "#problems";
import type { Rules } from "#types";
import type { Language as PageLanguage } from "../ui/messages.ts";
import type { Language } from "./runner/program.ts";

interface Statement {
  task: string;
  input: string;
  output: string;
  limits: string;
  /** Each gives away more than the one before. */
  hints: string[];
}

type Problem = Record<PageLanguage, Statement> & {
  /** The problem's page at its judge, if it has one. */
  url?: string;
  example: string;
};

const EXTENSIONS: Record<Language, string> = { python: "py", cpp: "cpp" };

export const problemOf = (rules: Rules): Problem => JSON.parse(files[`${rules}/problem.json`]);

export const codeOf = (rules: Rules, name: "starter" | "solution", language: Language) =>
  files[`${rules}/${name}.${EXTENSIONS[language]}`];
