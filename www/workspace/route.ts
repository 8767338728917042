// What an address asks for. docs/links.md and docs/games.md list the addresses.

export type SeriesRoute = { name: "daily"; date?: string } | { name: "endless"; grade?: string; number?: string };

/** The values are as they were typed, and may be wrong. */
export type Route =
  { name: "home" | "play" | "learn" } | { name: "link"; code: string } | { name: "code"; rules?: string } | SeriesRoute;

/** @param fragment What follows `#`. */
export function routeOf(fragment: string): Route {
  // A link picks up the full stop or the bracket of the sentence around it.
  const trimmed = fragment.replace(/(%[\dA-F]{2}|[^\w=])+$/i, "");
  const { debug, rules, date, grade, number } = Object.fromEntries(new URLSearchParams(trimmed));
  const word = /^[\w-]*/.exec(fragment)?.[0].toLowerCase();
  if (debug !== undefined) return { name: "code", rules: rules?.toLowerCase() };
  if (word === "play" || word === "learn") return { name: word };
  if (word === "daily") return { name: "daily", date };
  if (word === "endless") return { name: "endless", grade, number };
  return fragment ? { name: "link", code: fragment } : { name: "home" };
}
