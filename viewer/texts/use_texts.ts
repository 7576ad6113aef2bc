import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { en, type Texts } from "./en.ts";
import { ru } from "./ru.ts";

export type Language = Texts["language"];

export const TEXTS: Readonly<Record<Language, Texts>> = { en, ru };

export const TextsContext = createContext<Texts>(en);

export function useTexts(): Texts {
  return useContext(TextsContext);
}

/** The first of the wanted languages (`ru-RU`, `en`) that we have, or else English. */
export function pickLanguage(wanted: readonly (string | undefined)[]): Language {
  const codes = wanted.map((tag) => tag?.toLowerCase().split("-")[0]);
  return codes.find((code): code is Language => code === "ru" || code === "en") ?? "en";
}

/** A later checker may use codes that this build has no words for; those show as they are. */
export function wordFor(words: Readonly<Record<string, string>>, code: string): string {
  return Object.hasOwn(words, code) ? words[code]! : code;
}
