// Rewrites a program so that it means here what it means to the judge's GCC. Every line stays where it is.

/** An array with its sizes, and braces that hold nothing but zero. */
const ZEROED = /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{}]*(?:0|false)?[\s{}]*\}/g;
const STRING = /"(?:\\.|[^"\\\n])*"/g;
/** Where a bracket is no bracket: in a string, a character or a comment. */
const NOT_CODE = new RegExp(`${STRING.source}|${/'\\?.'|\/\/.*|\/\*[\s\S]*?\*\//.source}`);
/** The start of a call that gives a size or a position, also as a macro such as `#define sz size()`. */
const SIZE_CALL = /(?:\.|->|#\s*define\s+\w+\s+(?=size))\s*(?:size|length|count|r?find|find_\w+_of)\s*\(|\bstrlen\s*\(/;
/** Follows a size, and makes it 64 bits wide. `include/sizes.h` defines it. */
export const WIDE = "->*peelback::wide";

export const respell = (source: string) =>
  source.replaceAll("%I64", "%ll").replace(/^([ \t]*)main(?=\s*\()/m, "$1signed main");

/** Makes the conversions of `printf` and `scanf` that have some `modifier` take 64 bits. */
const widenFormats = (source: string, modifier: "l" | "z") =>
  source.replace(STRING, (text) => text.replace(new RegExp(`(%[-+*\\d]*)${modifier}(?=[diuxX])`, "g"), "$1ll"));

/** Gives `long` the 64 bits that it has at most judges. Here it has 32. */
export const widenLong = (source: string) =>
  widenFormats(source, "l")
    .replace(/(?<!long\s+)\blong\b(?!\s+(long|double))/g, "long long")
    .replace(/(?<![\w.])((?:0x[\da-f]+|\d+)u?)l(u?)\b/gi, "$1LL$2")
    .replace(/\b((?:sto|ato|strto)u?l|to_ul(?=ong))(?=(ong)?\s*\()/g, "$1l")
    .replace(/\b__builtin_(clz|ctz|ffs|parity|popcount)l\b/g, "$&l")
    .replace(/\b(U?)(LONG_M(AX|IN))\b/g, "$1L$2");

/**
 * Gives sizes their 64 bits too, so that `s.find(x) != -1` and `v.size() - 1` come out as at the judge. That only makes
 * a difference where a size meets a 64-bit number, so a program without any stays as it is.
 */
export function widenSizes(source: string) {
  if (!/\blong\b|int64|%\d*l[ldiu]|\dll\b/i.test(source)) return source;
  return widenFormats(markSizeCalls(source), "z")
    .replace(/(?:\.|::)npos\b/g, `$&${WIDE}`)
    .replace(/(?:std::)?\b(?:size_t|string::size_type)\b(?<!template\s*<[^>]*)/g, "peelback::wide_size")
    .replace(/(?:std::)?(?<![\w.>]|define\s+)([fs]?printf)\b/g, "peelback::$1");
}

/** Puts `WIDE` after each call that may give a size. One whose result has members gives none. */
function markSizeCalls(source: string) {
  /** For each open bracket, whether it starts such a call. */
  const open: boolean[] = [];
  const tokens = new RegExp(`${NOT_CODE.source}|(${SIZE_CALL.source})|[()]`, "g");
  return source.replace(tokens, (token, call, at) => {
    if (call || token === "(") open.push(!!call);
    const isSize = token === ")" && open.pop() && !/^\s*(->|[.[(])/.test(source.slice(at + 1, at + 80));
    return isSize ? `)${WIDE}` : token;
  });
}

/**
 * GCC lets an array whose size is a variable start with zeros.
 * @param errors Clang's, which say where those are.
 */
export function zeroArrays(source: string, errors: string) {
  const lines = source.split("\n");
  for (const [, number] of errors.matchAll(/main\.cpp:(\d+):\d+: error: variable-sized object/g)) {
    const at = Number(number) - 1;
    lines[at] &&= lines[at].replace(ZEROED, "$1$2, *$1_zeroed = (__builtin_memset($1, 0, sizeof $1), nullptr)");
  }
  return lines.join("\n");
}
