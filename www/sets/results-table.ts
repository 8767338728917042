// The results of a set, as a table on the page and as CSV.

import type { GameState, PlayerResults } from "#types";
import { say } from "../page/settings.ts";
import { thumbnail } from "../page/thumbnail.ts";
import { html } from "../ui/html.ts";
import type { OpenSet } from "../workspace/open-set.ts";

export type ResultRow = PlayerResults & { code: string };

/** The indexes of the puzzles that are played. A puzzle that is watched has no result. */
const playedIn = ({ entries }: OpenSet) => entries.flatMap(({ way }, index) => (way === "watch" ? [] : [index]));
export const countFinished = ({ games }: ResultRow) => games.filter((game) => game?.isOver).length;
export const nameIn = ({ name }: ResultRow) => name || say("set.no-name");

function outcomeOf({ isOver, isWon, moves }: GameState) {
  return say(isWon ? "set.finished-in" : isOver ? "set.proved" : "set.unfinished", { count: moves });
}

const helpIn = ({ assists: { hints, misses, hasPeeked } }: GameState) =>
  [
    hints > 0 && say("share.hinted", { count: hints }),
    misses > 0 && say("game.misses", { count: misses }),
    hasPeeked && say("share.peeked"),
  ]
    .filter(Boolean)
    .join(" · ");

export function resultsTable(set: OpenSet, rows: ResultRow[], onOpen: (row: ResultRow, index: number) => void) {
  const played = playedIn(set);
  function heading(index: number) {
    const { puzzle, way } = set.entries[index];
    const par = rows.find(({ games }) => games[index])?.games[index]?.par;
    return html`
      <th scope="col">
        ${thumbnail(puzzle, 40)}
        <div>${`${index + 1}. ${say(`set.way-${way}`)}`}</div>
        ${par !== undefined && html`<small>${say("game.par", { count: par })}</small>`}
      </th>
    `;
  }
  function cell(row: ResultRow, index: number) {
    const game = row.games[index];
    if (!game) return html`<td class="muted">${say("set.not-begun")}</td>`;
    return html`
      <td>
        <button type="button" ?data-finished=${game.isOver} @click=${() => onOpen(row, index)}>
          ${`${outcomeOf(game)} `}<small>${helpIn(game)}</small>
        </button>
      </td>
    `;
  }
  const line = (row: ResultRow) => html`
    <tr>
      <th scope="row">${nameIn(row)}</th>
      <td>${say("set.position", { number: countFinished(row), count: played.length })}</td>
      ${played.map((index) => cell(row, index))}
    </tr>
  `;
  return html`
    <div class="results-table" role="region" tabindex="0" aria-label=${say("set.results")}>
      <table>
        <thead>
          <tr><th scope="col">${say("set.name")}</th><th scope="col">${say("set.finished")}</th>${played.map(heading)}</tr>
        </thead>
        <tbody>${rows.map(line)}</tbody>
      </table>
    </div>
  `;
}

/** The columns of each puzzle. A flag is written as 1 or 0. */
const COLUMNS: Record<string, (game: GameState) => number | boolean> = {
  finished: (game) => game.isOver,
  moves: (game) => game.moves,
  hints: (game) => game.assists.hints,
  misses: (game) => game.assists.misses,
  peeked: (game) => game.assists.hasPeeked,
};

/** A spreadsheet would take a text that starts with a sign or a digit for a formula or a number. An apostrophe stops that. */
const asText = (text: string) => `"${/^(\p{L}|$)/u.test(text) ? "" : "'"}${text.replaceAll('"', '""')}"`;

/** It starts with a byte-order mark, without which Excel garbles any name that is not ASCII. */
export function resultsCsv(set: OpenSet, rows: ResultRow[]) {
  const played = playedIn(set);
  const headings = played.flatMap((index) =>
    Object.keys(COLUMNS).map((name) => say(`set.column-${name}`, { number: index + 1 })),
  );
  const values = (game?: GameState) => Object.values(COLUMNS).map((read) => (game ? Number(read(game)) : ""));
  const lines = [
    [say("set.name"), say("set.finished"), ...headings].map(asText),
    ...rows.map((row) => [
      asText(nameIn(row)),
      countFinished(row),
      ...played.flatMap((index) => values(row.games[index])),
    ]),
  ];
  return `\ufeff${lines.map((line) => `${line.join(",")}\r\n`).join("")}`;
}
