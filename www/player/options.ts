// The options of a link, which are also the element's attributes. docs/embedding.md describes each.

/** These choose what happens on the board, so a change to one opens the puzzle anew. */
export const ACTIVITY_OPTIONS = ["mode", "moves", "plan", "editable", "story"] as const;

/** These choose which parts a player has, so a change to one gives a fitted figure a new size. */
export const LAYOUT_OPTIONS = [...ACTIVITY_OPTIONS, "controls", "exercise", "view", "fit", "code"] as const;

export const OPTIONS = [
  ...LAYOUT_OPTIONS,
  "step",
  "marks",
  "caption",
  "par",
  "hints",
  "autoplay",
  "loop",
  "speed",
  "angle",
  "numbers",
  "theme",
] as const;

export type OptionName = (typeof OPTIONS)[number];

/** A flag is switched on by an empty string. */
export type Options = Partial<Record<OptionName, string>>;

/** The query that the core reads. An option without a value is left out. */
export function queryOf(options: Options) {
  return `${new URLSearchParams(Object.entries(options).filter(([, value]) => value !== undefined))}`;
}
