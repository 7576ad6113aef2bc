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

/** The lexer leaves named entities to an HTML parser, and none ever sees this text. Unknown ones stay as written. */
export function decodeEntities(text: string): string {
  return text.replace(/&([a-z]+);/g, (entity, name) => NAMED.get(name) ?? entity);
}
