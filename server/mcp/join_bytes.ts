const scratch = new Uint8Array(256 * 1024);

/** A copy, in a buffer of its own. */
export function joinBytes(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  return copyInto(new Uint8Array(lengthOf(pieces)), pieces);
}

/** A copy that lasts until the next call, for a reader that takes the bytes at once. It spares the collector. */
export function joinBytesBriefly(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const length = lengthOf(pieces);
  return length <= scratch.length ? copyInto(scratch.subarray(0, length), pieces) : joinBytes(pieces);
}

function lengthOf(pieces: readonly Uint8Array[]): number {
  return pieces.reduce((length, piece) => length + piece.length, 0);
}

function copyInto(whole: Uint8Array<ArrayBuffer>, pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}
