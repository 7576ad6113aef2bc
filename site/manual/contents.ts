import type { Language } from "../../viewer/texts/use_texts.ts";

type Section = readonly [title: string, pages: readonly string[]];

/** The contents, in order. A page that is not listed goes into its language's empty section. */
export const CONTENTS: Readonly<Record<Language, readonly Section[]>> = {
  en: [
    ["Start", ["index", "quick-start", "turn", "agents"]],
    ["How it works", ["gate", "checker", "notes", "catalog", "profiles", "queries"]],
    ["Running it", ["demo", "upstreams", "settings", "conversations", "hosting"]],
    ["Measuring", ["evals", "viewer"]],
    ["Reference", ["errors", "figures", "limits", "architecture", "changelog"]],
    ["More", []],
  ],
  ru: [
    ["Начало", ["ru", "ru/quick-start"]],
    ["Как это работает", ["ru/tools", "ru/clarification"]],
    ["Справка", ["ru/settings", "ru/errors"]],
    ["Ещё", []],
  ],
};

export const HOME: Readonly<Record<Language, string>> = { en: "index", ru: "ru" };

/** The English pages that a Russian one stands for. The language switch leads from it to the first. */
const ORIGINALS: Readonly<Record<string, readonly string[]>> = {
  "ru/quick-start": ["quick-start"],
  "ru/tools": ["turn", "checker"],
  "ru/clarification": ["gate"],
  "ru/settings": ["settings"],
  "ru/errors": ["errors", "limits"],
};

export function languageOf(name: string): Language {
  return /^ru(\/|$)/.test(name) ? "ru" : "en";
}

/** The page on the same topic in the other language, or else that language's first page. */
export function counterpartOf(name: string): string {
  if (languageOf(name) === "ru") return ORIGINALS[name]?.[0] ?? HOME.en;
  return Object.keys(ORIGINALS).find((russian) => ORIGINALS[russian]!.includes(name)) ?? HOME.ru;
}

/** A page's name by its file's path in site/docs: `gate.md` is `gate`, and `ru/index.md` is `ru`. */
export function nameOf(file: string): string {
  return file.replace(/(\/index)?\.md$/, "");
}
