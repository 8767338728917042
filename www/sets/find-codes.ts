// Finds Peelback's links in a text that was copied from a chat.

export interface FoundCode {
  code: string;
  /** The number of its line, from 1. */
  line: number;
  /** The last words before it, which often name its sender. */
  before: string;
}

const MOST_LINKS = 2000;
/** In characters. */
const LONGEST_EXCERPT = 40;

/** What follows `#` in an address, however short, or a long code that stands alone, as in a `.peelback` file. */
const CODE = /(?<=[^\s#]#)1[A-Za-z][\w-]*|(?<![\w/=-])1[A-Za-z][\w-]{20,}/g;
/** The start of the address that a code ends. */
const ADDRESS = /[!-~]*#$/;

function ending(text: string) {
  const characters = [...text];
  return characters.length > LONGEST_EXCERPT ? `…${characters.slice(-LONGEST_EXCERPT).join("")}` : text;
}

/** The codes may be damaged. Throws a message if there are too many. */
export function findCodes(text: string): FoundCode[] {
  const found = [];
  let [line, from] = [1, 0];
  for (const { 0: code, index } of text.matchAll(CODE)) {
    if (found.length === MOST_LINKS) throw { kind: "set.many-links", limit: MOST_LINKS };
    const between = text.slice(from, index);
    line += between.split("\n").length - 1;
    from = index + code.length;
    const words = between.slice(-1000).replace(ADDRESS, "").replace(/\s+/g, " ").trim();
    found.push({ code, line, before: ending(words) });
  }
  return found;
}
