// Puts what only GCC or only Windows takes in words that clang takes too. Every line stays where it is.

/** An array with its sizes, and braces that hold nothing but zero. */
const ZEROED = /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{}]*(?:0|false)?[\s{}]*\}/g;

/** @param {string} source */
export const respell = (source) => source.replaceAll("%I64", "%ll").replace(/^([ \t]*)main(?=\s*\()/m, "$1signed main");

/** GCC lets an array whose size is a variable start with zeros. @param {string} source @param {string} errors Clang's, which say where those are. */
export function zeroArrays(source, errors) {
  const lines = source.split("\n");
  for (const [, number] of errors.matchAll(/main\.cpp:(\d+):\d+: error: variable-sized object/g)) {
    const at = Number(number) - 1;
    lines[at] &&= lines[at].replace(ZEROED, "$1$2, *$1_zeroed = (__builtin_memset($1, 0, sizeof $1), nullptr)");
  }
  return lines.join("\n");
}
