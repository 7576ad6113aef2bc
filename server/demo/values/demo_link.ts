/** `.invalid` is reserved and never resolves, so no demo link can lead to a real sale. */
const ORIGIN = "https://tutu-demo.invalid";

export type LinkQuery = Readonly<Record<string, string | number | undefined>>;

export function demoLink(path: string, query: LinkQuery = {}): string {
  const url = new URL(path, ORIGIN);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url.href;
}
