import type { Heading, Manual, ManualPage } from "./manual.ts";

export interface Target {
  readonly page: ManualPage;
  readonly heading?: Heading;
}

const MANUAL_LINK = /^(?:(?:\.\/)?([\w-]+)\.md)?(?:#(.*))?$/;

/** Whether a link is of the form `name.md`, `name.md#heading` or `#heading`. */
export function isManualLink(href: string): boolean {
  return MANUAL_LINK.test(href);
}

export function findTarget(href: string, from: ManualPage, manual: Manual): Target | undefined {
  const match = MANUAL_LINK.exec(href);
  if (!match) return undefined;
  const [, name = from.name, fragment] = match;
  const page = manual.find((candidate) => candidate.name === name);
  const isMeant = (slug: string): boolean => fragment === slug || fragment === encodeURI(slug);
  if (!page || !fragment || isMeant(page.slug)) return page && { page };
  const heading = page.headings.find(({ slug }) => isMeant(slug));
  return heading && { page, heading };
}
