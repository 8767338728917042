/** @param {Blob | BufferSource} deflated @param {ResponseInit} [options] */
export const inflate = (deflated, options) =>
  new Response(new Response(deflated).body?.pipeThrough(new DecompressionStream("deflate")), options);
