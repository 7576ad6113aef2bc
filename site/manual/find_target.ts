import { nameOf } from "./contents.ts";
import type { Heading, Manual, ManualPage } from "./manual.ts";

export interface Target {
  readonly page: ManualPage;
  readonly heading?: Heading;
}

const DOCS = "file:///site/docs/";

/** Whether a link leads to a page in site/docs, and not to some other file of the repository. */
export function isManualLink(href: string, from: ManualPage): boolean {
  return resolve(href, from) !== undefined;
}

export function findTarget(href: string, from: ManualPage, manual: Manual): Target | undefined {
  const { name, fragment } = resolve(href, from) ?? {};
  const page = manual.find((candidate) => candidate.name === name);
  const isMeant = (slug: string): boolean => fragment === encodeURI(slug);
  if (!page || !fragment || isMeant(page.slug)) return page && { page };
  const heading = page.headings.find(({ slug }) => isMeant(slug));
  return heading && { page, heading };
}

/** A link as a path from site/docs. */
export function pathInDocs(href: string, from: ManualPage): string {
  return from.file.replace(/[^/]*$/, "") + href;
}

function resolve(link: string, from: ManualPage): { name: string; fragment: string } | undefined {
  const [address = "", fragment = ""] = URL.parse(link, DOCS + from.file)?.href.split("#") ?? [];
  const isPage = address.startsWith(DOCS) && address.endsWith(".md");
  return isPage ? { name: nameOf(address.slice(DOCS.length)), fragment } : undefined;
}
