// Turns the typed arrays of `src/web/wire.rs` into the objects of the public API, only when somebody asks for them.

import type { Solution } from "#api";
import type { PackedAnswer } from "#types";

export function unpackMoves(words: Uint32Array, numberStamps: boolean): Solution["moves"] {
  return Array.from({ length: words.length / 3 }, (_, index) => {
    const [at, shape, color] = words.subarray(3 * index);
    const [rows, cols] = [((shape >>> 12) & 0xfff) + 1, (shape & 0xfff) + 1];
    return { row: at >>> 16, col: at & 0xffff, rows, cols, color, ...(numberStamps && { stamp: shape >>> 24 }) };
  });
}

export function unpackSolution({
  possible,
  lowerBound,
  moves,
  isPeeled,
  numberStamps,
  witness,
}: PackedAnswer): Solution {
  const shown = unpackMoves(moves, numberStamps);
  return {
    possible,
    moves: possible ? shown : [],
    lowerBound,
    partial: possible ? [] : isPeeled ? shown.reverse() : shown,
    witness: Array.from(witness, (at) => ({ row: at >>> 16, col: at & 0xffff })),
  };
}
