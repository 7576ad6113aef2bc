export type Language = "ru" | "en";

/** Words that start in lower case: names and codes («S7», "Москва") say nothing about the sentence around them. */
const PLAIN_WORD = /(?<![\p{L}\d])(?:([a-z]{2,})|[а-яё]+)/gu;

function languageOf(text: string): Language | undefined {
  let english = 0;
  let russian = 0;
  for (const [, latin] of text.slice(0, 2000).matchAll(PLAIN_WORD)) latin ? english++ : russian++;
  if (english + russian >= 2) return english > russian ? "en" : "ru";
  return undefined;
}

/** The language of the latest turn that shows one; Russian by default. */
export function detectLanguage(turns: readonly string[]): Language {
  for (const text of turns.toReversed()) {
    const language = languageOf(text);
    if (language) return language;
  }
  const all = turns.join(" ");
  return /[a-z]{3}/i.test(all) && !/[а-яё]/i.test(all) ? "en" : "ru";
}
