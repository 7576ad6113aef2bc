/** The link's target if it is a web address. `javascript:`, `data:`, `file:` and relative targets get none. */
export function safeHref(target: string): string | undefined {
  if (!URL.canParse(target)) return undefined;
  const { protocol, href } = new URL(target);
  return protocol === "https:" || protocol === "http:" ? href : undefined;
}
