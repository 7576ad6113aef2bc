import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { decodeEntities } from "../../viewer/markdown/decode_entities.ts";

/** The contents, in order. A page that is not listed goes under "More". */
const SECTIONS: readonly (readonly [title: string, pages: readonly string[]])[] = [
  ["Start", ["index", "quick-start", "turn", "agents"]],
  ["How it works", ["gate", "checker", "notes", "catalog", "profiles", "queries"]],
  ["Running it", ["demo", "upstreams", "settings", "conversations", "hosting"]],
  ["Measuring", ["evals", "viewer"]],
  ["Reference", ["errors", "figures", "limits", "architecture"]],
  ["More", []],
  ["Translations", ["ru"]],
];

export interface ManualPage {
  /** The file's name without `.md`, and the page's id. */
  readonly name: string;
  readonly title: string;
  readonly section: string;
  readonly language: "en" | "ru";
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

/** `files` holds each page's Markdown by its name. */
export function parseManual(files: Readonly<Record<string, string>>): Manual {
  const listed = SECTIONS.flatMap(([, pages]) => pages);
  const unlisted = Object.keys(files).filter((name) => !listed.includes(name)).sort();
  return SECTIONS.flatMap(([section, pages]) =>
    (pages.length > 0 ? pages : unlisted)
      .filter((name) => name in files)
      .map((name) => parsePage(name, section, files[name]!))
  );
}

function parsePage(name: string, section: string, markdown: string): ManualPage {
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
    name,
    title: title?.text ?? name,
    slug: title?.slug ?? "",
    section,
    language: name === "ru" ? "ru" : "en",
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
