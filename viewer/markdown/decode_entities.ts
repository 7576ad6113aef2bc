const NAMED = new Map(Object.entries({
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: "\u00a0",
  thinsp: "\u2009",
  ndash: "–",
  mdash: "—",
  laquo: "«",
  raquo: "»",
  rarr: "→",
  times: "×",
  middot: "·",
  hellip: "…",
}));

/** The lexer leaves entities to an HTML parser, and none ever sees this text. Unknown ones stay as written. */
export function decodeEntities(text: string): string {
  return text.replace(/&(?:#(\d{1,5})|#x([\da-f]{1,4})|([a-z]+));/gi, (entity, decimal, hex, name) => {
    if (name) return NAMED.get(name) ?? entity;
    const code = decimal ? Number(decimal) : parseInt(hex, 16);
    // From the surrogates up lie the private characters that mark claims, which an answer must not forge.
    return code > 0 && code < 0xd800 ? String.fromCharCode(code) : entity;
  });
}
