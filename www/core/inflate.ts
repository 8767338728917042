export const inflate = (deflated: Blob | BufferSource, options?: ResponseInit) =>
  new Response(new Response(deflated).body?.pipeThrough(new DecompressionStream("deflate")), options);

export function inflateBase64(text: string) {
  // `Uint8Array.from` with a function takes 20 ms longer than this loop.
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return inflate(bytes);
}
