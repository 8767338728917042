// Tells the compile errors that the judge would give too from those that may be clang's own.
//
// The two compilers and their libraries differ in too many ways to list. So the list is of the errors that they share,
// and any other says nothing against the program.

import type { Fault } from "../streams.ts";

/** How the errors start that any compiler gives. */
const SHARED = new RegExp(
  `^(${[
    "expected|extraneous|missing terminating|unterminated|unexpected character|character <U",
    "use of undeclared identifier|unknown type name|no member named '\\w+' in (?!namespace)",
    "too (few|many) arguments|no matching function for call|invalid operands|no viable overloaded",
    "redefinition of '\\w+'$|subscripted value|member reference|called object|expression is not assignable",
    "cannot assign|array type .* is not assignable|'(break|continue)' statement|function definition is not allowed",
    "comparison between pointer and integer|reference to non-static member|no viable conversion|'main' must return",
    "type .* does not provide a (subscript|call)|(non-)?void function .* should",
  ].join("|")})`,
);
/** Names that only GCC, its library or the judge's system has. Such a library's own names start with an underscore. */
const FOREIGN_NAME =
  /\b(_[A-Z_]\w+|_mm\w+|asm|tr[12]|l?itoa|str(rev|lwr|upr)|getch|(get|put)char_nolock|_\w+_nolock|\w+_s|mmap|fork|read|write|fstat|u(int|long|short))\b(?! =)/;
/** Signs that an error comes from a name or a word that the judge's older standard, or its headers, may leave free. */
const NAME_TAKEN =
  /is ambiguous|as different kind of symbol|conflicting types|\b(concept|requires|const(eval|init)|char8_t|co_\w+)\b/;

/** Clang's first error, with the line of source that it quotes. */
const firstError = (errors: string) => /^.*error: .*(\n +\d+ \|.*)?/m.exec(errors)?.[0] ?? "";

/** Whether an older standard might take the program. */
export const isNameTaken = (errors: string) => NAME_TAKEN.test(firstError(errors));

export function diagnose(errors: string, source: string): Fault {
  const first = firstError(errors);
  const detail = /error: (.*)/.exec(first)?.[1].slice(0, 200) ?? "";
  const line = Number(/^main\.cpp:(\d+):\d+: (fatal error|error|note)/m.exec(errors)?.[1]) || undefined;
  if (/memory too small|out of memory/.test(detail)) return { kind: "memory" };
  // The linker gives a function of the program's own with its brackets.
  if (/undefined symbol: (?!std::|_)[\w:]+\(/.test(detail)) return { kind: "syntax", detail };
  const isUnknownName = /undeclared|unknown type|no member/.test(detail);
  const isForeign =
    FOREIGN_NAME.test(isUnknownName ? detail : (first.match(/\b_\w+|\basm\b/g)?.join() ?? "")) ||
    // Only a part of these headers is here.
    (isUnknownName && /#\s*include\s*[<"](ext\/|bits\/extc|\w*intrin)/.test(source)) ||
    // Which integer type a size has differs from judge to judge.
    (/no matching/.test(detail) && /conflicting types.*('(unsigned )?long'|size_t|_type)/.test(errors));
  const isShared = first.startsWith("main.cpp") && SHARED.test(detail) && !isForeign && !isNameTaken(errors);
  return { kind: isShared ? "syntax" : "unsupported", detail, line };
}
