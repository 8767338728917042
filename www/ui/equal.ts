/** Whether two lists have the same items, compared with `===`. */
export const areEqual = (a: Uint8Array | unknown[], b: Uint8Array | unknown[]) =>
  a.length === b.length && a.every((item, at) => item === b[at]);
