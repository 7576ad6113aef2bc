import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { decodeEntities } from "../../viewer/markdown/decode_entities.ts";
import type { Language } from "../../viewer/texts/use_texts.ts";
import { CONTENTS, languageOf, nameOf } from "./contents.ts";

export interface ManualPage {
  /** Its path in site/docs. */
  readonly file: string;
  /** The page's id. */
  readonly name: string;
  readonly title: string;
  readonly section: string;
  readonly language: Language;
  /** Without the title. */
  readonly tokens: readonly MarkedToken[];
  readonly headings: readonly Heading[];
  /** The title's slug, by which a forge links to the top of the page. */
  readonly slug: string;
}

export interface Heading {
  readonly token: Tokens.Heading;
  readonly text: string;
  readonly slug: string;
  /** Unique in the whole manual, which is one document. */
  readonly id: string;
}

export type Manual = readonly ManualPage[];

/** `files` holds each page's Markdown by its path in site/docs. */
export function parseManual(files: Readonly<Record<string, string>>): Manual {
  const fileOf = new Map(Object.keys(files).sort().map((file) => [nameOf(file), file]));
  return Object.entries(CONTENTS).flatMap(([language, sections]) => {
    const listed = sections.flatMap(([, pages]) => pages);
    const unlisted = [...fileOf.keys()].filter((name) =>
      languageOf(name) === language && !listed.includes(name)
    );
    return sections.flatMap(([section, pages]) =>
      (pages.length > 0 ? pages : unlisted)
        .flatMap((name) => fileOf.get(name) ?? [])
        .map((file) => parsePage(file, section, files[file]!))
    );
  });
}

function parsePage(file: string, section: string, markdown: string): ManualPage {
  const name = nameOf(file);
  const tokens = Lexer.lex(markdown.replace(/^\uFEFF/, ""), { gfm: true }) as MarkedToken[];
  const seen = new Map<string, number>();
  const headings = tokens.filter((token) => token.type === "heading").map((token): Heading => {
    const text = plainText(token.tokens);
    const base = slugOf(text);
    const repeats = seen.get(base) ?? 0;
    seen.set(base, repeats + 1);
    const slug = repeats > 0 ? `${base}-${repeats}` : base;
    return { token, text, slug, id: `${name}/${slug}` };
  });
  const title = headings.find(({ token }) => token.depth === 1);
  return {
    file,
    name,
    title: title?.text ?? name,
    slug: title?.slug ?? "",
    section,
    language: languageOf(name),
    tokens: tokens.filter((token) => token !== title?.token),
    headings: headings.filter((heading) => heading !== title),
  };
}

export function plainText(tokens: readonly Token[]): string {
  return (tokens as readonly MarkedToken[]).map((token) => {
    if ("tokens" in token && token.tokens) return plainText(token.tokens);
    return "text" in token ? decodeEntities(token.text) : " ";
  }).join("");
}

/** As GitHub makes them, so that one link works there and here. */
function slugOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}_ -]/gu, "").replaceAll(" ", "-");
}
