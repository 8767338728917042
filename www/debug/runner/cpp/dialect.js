// Puts what only GCC or only Windows takes in words that clang takes too. Every line stays where it is.

/** An array with its sizes, and braces that hold nothing but zero. */
const ZEROED = /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{}]*(?:0|false)?[\s{}]*\}/g;

/** @param {string} source */
export const respell = (source) => source.replaceAll("%I64", "%ll").replace(/^([ \t]*)main(?=\s*\()/m, "$1signed main");

/** Gives `long` the 64 bits that it has at most judges. Here it has 32. @param {string} source */
export const widen = (source) =>
  source
    .replace(/(?<!long\s+)\blong\b(?!\s+(long|double))/g, "long long")
    .replace(/(?<![\w.])((?:0x[\da-f]+|\d+)u?)l(u?)\b/gi, "$1LL$2")
    .replace(/\b__builtin_(clz|ctz|ffs|parity|popcount)l\b/g, "$&l")
    .replace(/\b(U?)(LONG_M(AX|IN))\b/g, "$1L$2");

/** GCC lets an array whose size is a variable start with zeros. @param {string} source @param {string} errors Clang's, which say where those are. */
export function zeroArrays(source, errors) {
  const lines = source.split("\n");
  for (const [, number] of errors.matchAll(/main\.cpp:(\d+):\d+: error: variable-sized object/g)) {
    const at = Number(number) - 1;
    lines[at] &&= lines[at].replace(ZEROED, "$1$2, *$1_zeroed = (__builtin_memset($1, 0, sizeof $1), nullptr)");
  }
  return lines.join("\n");
}
