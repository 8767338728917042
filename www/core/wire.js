// Turns the typed arrays of `src/web/wire.rs` into the objects of the public API, only when somebody asks for them.

/** @typedef {import("../package/index.js").Solution} Solution */

/** @param {Uint32Array} words @returns {Solution["moves"]} */
export function unpackMoves(words) {
  return Array.from({ length: words.length / 3 }, (_, index) => {
    const [at, shape, color] = words.subarray(3 * index);
    return { row: at >>> 16, col: at & 0xffff, rows: ((shape >>> 12) & 0xfff) + 1, cols: (shape & 0xfff) + 1, color };
  });
}

/** @param {import("#types").PackedAnswer} answer @returns {Solution} */
export function unpackSolution({ possible, lowerBound, moves, isPeeled, witness }) {
  const shown = unpackMoves(moves);
  return {
    possible,
    moves: possible ? shown : [],
    lowerBound,
    partial: possible ? [] : isPeeled ? shown.reverse() : shown,
    witness: Array.from(witness, (at) => ({ row: at >>> 16, col: at & 0xffff })),
  };
}
