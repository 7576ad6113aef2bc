/** `.invalid` is reserved and never resolves, so no demo link can lead to a real sale. */
const ORIGIN = "https://tutu-demo.invalid";

export type LinkQuery = Readonly<Record<string, string | number | undefined>>;

export function demoLink(path: string, query: LinkQuery = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]]
  );
  const url = new URL(path, ORIGIN);
  url.search = new URLSearchParams(given).toString();
  return url.href;
}
