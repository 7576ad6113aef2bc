import type { Evidence } from "./fragments.ts";

/** The same stretch of two links. Its texts are equal where the links agree. */
export type Stretch = readonly [written: string, real: string];

/** A path's segment or a parameter, with the sign before it. */
const PART = /[/?&#][^/?&#]{3,}/g;
const LINK = /https?:\/\/[^\s"\\<>]+/g;

/** Cuts two links into stretches: their common ends, and between those the parts that both have. */
export function linkDifference(written: string, real: string): Stretch[] {
  const shorter = Math.min(written.length, real.length);
  let [head, tail] = [0, 0];
  while (head < shorter && written[head] === real[head]) head++;
  while (head + tail < shorter && written.at(-1 - tail) === real.at(-1 - tail)) tail++;
  const [left, right] = [written, real].map((link) => link.slice(head, link.length - tail)) as [
    string,
    string,
  ];
  const shared = left.match(PART)?.find((part) => right.includes(part));
  const [atLeft, atRight] = [left, right].map((side) => shared ? side.indexOf(shared) : 0);
  const middle: Stretch[] = shared
    ? [
      ...linkDifference(left.slice(0, atLeft), right.slice(0, atRight)),
      [shared, shared],
      ...linkDifference(left.slice(atLeft! + shared.length), right.slice(atRight! + shared.length)),
    ]
    : [[left, right]];
  const same = (text: string): Stretch => [text, text];
  return [same(written.slice(0, head)), ...middle, same(written.slice(written.length - tail))]
    .filter(([one, other]) => one || other);
}

/** The link in the trace's results that `written` differs from least, if they are mostly the same. */
export function nearestLink(written: string, { trace, results }: Evidence): string | undefined {
  const links = trace.steps.flatMap((step) =>
    step.type === "call" && results[step.result ?? -1]?.match(LINK) || []
  );
  let nearest: string | undefined;
  let least = written.length / 2;
  for (const link of new Set(links)) {
    const distance = linkDifference(written, link)
      .reduce((sum, [one, other]) => one === other ? sum : sum + Math.max(one.length, other.length), 0);
    if (distance > 0 && distance < least) [nearest, least] = [link, distance];
  }
  return nearest;
}
