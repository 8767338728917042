// In the `caption` and `marks` options, what follows a tag such as `@peel2` belongs to that step. The core interprets
// the tags (`src/link/step_tags.rs`). This file only takes an option apart and puts it together again.

/** An option's text for each tag. The text for all steps is under the empty tag. */
export type TextsByStep = Record<string, string>;

export function splitBySteps(text: string): TextsByStep {
  const [general, ...rest] = text.split(/(?:^|\s)(@(?:peel|paint)\d+)(?=\s|$)/);
  const tagged = rest.flatMap((tag, at) => (at % 2 ? [] : [[tag, rest[at + 1].trim()]]));
  return { ...((general || tagged.length === 0) && { "": general }), ...Object.fromEntries(tagged) };
}

export function joinSteps({ "": general = "", ...tagged }: TextsByStep) {
  const parts = Object.entries(tagged).map(([tag, text]) => text.trim() && `${tag} ${text.trim()}`);
  return [general, ...parts].filter(Boolean).join(" ");
}
