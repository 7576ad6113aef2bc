import type { JsonObject } from "../json/json_object.ts";
import { clip, HELD_BACK } from "./clip.ts";
import { rowsOf } from "./layout_of.ts";
import { leanPage, marksOf, type PageRequest } from "./lean_page.ts";
import { formatRef, formatUri } from "./refs.ts";
import { fitsCap, largestFitting } from "./token_cap.ts";

/** Turns a page into the text that the client gets, which is what the cap applies to. */
export type Deliver = (page: JsonObject, more?: string) => string;

const LONGEST_LIST = 2_000;

/** As many whole rows as the cap allows. Where not even one fits, that one with its long parts held back. */
export async function fitPage(request: PageRequest, deliver: Deliver): Promise<string> {
  const { result, id, layout, from } = request;
  const payload = result.payload ?? {};
  const left = Math.max(0, rowsOf(payload, layout.listKey).length - from);
  const moreRows = (shown: number): string | undefined => {
    if (shown >= left) return undefined;
    const uri = formatUri({ kind: "more", ref: id, from: from + shown });
    return `${left - shown} more ${layout.listKey} of this result were held back for size. ` +
      `Read them before you compare; it takes no new search: fetch_resource ${uri}`;
  };
  const whole = await largestFitting(
    Math.max(left, 1),
    (count) => deliver(leanPage(request, count), moreRows(count)),
  );
  if (whole) return whole;

  const headFits = from === 0 && await fitsCap(deliver(leanPage(request, 0)));
  const path = left > 0 && (from > 0 || headFits) ? [from] : [];
  return await fitClipped(leanPage(request, 1), formatRef({ id, path }), deliver, moreRows(1));
}

/** `page` with its long lists and texts held back, which the original of `ref` has. */
export async function fitClipped(
  page: JsonObject,
  ref: string,
  deliver: Deliver,
  moreRows?: string,
): Promise<string> {
  const where = `fetch_resource ${formatUri({ kind: "refs", ref, from: 0 })}`;
  const more = (text: string): string => moreRows ? `${moreRows} Also: ${text}` : text;
  const marked = more(`What is marked ${HELD_BACK} was too long to show. The original has it: ${where}`);
  return await largestFitting(LONGEST_LIST, (size) => deliver(clip(page, size) as JsonObject, marked)) ??
    deliver({ ref, ...shortMarks(page) }, more(`This was too long to show. Read it in parts: ${where}`));
}

/** The last resort must fit whatever upstream sent. */
export function shortMarks(payload: JsonObject | undefined): JsonObject {
  const marks = marksOf(payload);
  return JSON.stringify(marks).length <= 1_000 ? marks : {};
}
