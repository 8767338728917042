export const inflate = (deflated: Blob | BufferSource, options?: ResponseInit) =>
  new Response(new Response(deflated).body?.pipeThrough(new DecompressionStream("deflate")), options);
