import { isExactInteger } from "../../json/exact_json.ts";
import { at, entries, items, moment, type Node } from "../../tutu/node.ts";
import type { Reading } from "./datum.ts";
import { deadlineReadings, momentReadings, named } from "./offer_readings.ts";
import { type ProseValue, proseValues } from "./prose_readings.ts";

/** Our own notes, opaque values, and Tutu's advice to the agent. */
const NEVER_EVIDENCE = /^_|hash|(?:^|_)(?:refs?|ids?|args|note|hints?|caveats|px|alias|key)$/;
/** Parts of a known shape that are typed in full or hold nothing that an answer states. */
const NOTHING_LOOSE: ReadonlySet<string> = new Set(
  ("legs seats seat_groups review_summary location source label filters_applied page page_size name " +
    "room_name").split(" "),
);
const PRICE_KEY = /^amount$|price/;
const CLOCK = /^\d\d:\d\d(?::\d\d)?$/;
const PAYMENT = /^Оплата [^.]*$/;
const DEEPEST = 32;
const LONGEST_PROSE = 4000;

export interface LooseText {
  readonly readings: Reading[];
  /** Every piece of text, for telling a name that is in the result from an invented one. */
  readonly strings: Set<string>;
}

/**
 * What a payload holds beyond its typed facts: links, values inside prose, and numbers under keys that we do
 * not know. For a shape that we do not know, this is all of its evidence.
 */
export function looseReadings(root: Node, typed: ReadonlySet<string>, knownShape: boolean): LooseText {
  const found: LooseText = { readings: [], strings: new Set() };
  // The offers of one result repeat their terms word for word.
  const prose = new Map<string, ProseValue[]>();
  const visit = (node: Node, key: string, depth: number): void => {
    const { value } = node;
    if (typeof value === "string" && !value.startsWith("http")) found.strings.add(value);
    if (value === null || typeof value === "boolean" || depth > DEEPEST || isExactInteger(value)) return;
    if ((knownShape && NOTHING_LOOSE.has(key)) || typed.has(node.pointer)) return;
    if (typeof value !== "object") {
      for (const reading of leafReadings(node, key, prose)) found.readings.push({ ...reading, loose: true });
      return;
    }
    for (const item of items(node)) visit(item, key, depth + 1);
    for (const [name, child] of entries(node)) if (!NEVER_EVIDENCE.test(name)) visit(child, name, depth + 1);
  };
  visit(root, "", 0);
  return found;
}

/** Help texts, playbooks, failures and stopped calls say nothing about any trip. */
export function isEvidence(tool: string, root: Node): boolean {
  if (typeof root.value !== "object" || root.value === null || tool.endsWith("_instructions")) return false;
  const has = (key: string): boolean => Boolean(at(root, key).value);
  const isResource = has("uri") && has("content");
  return !isResource && !has("error") && !has("isError") && !has("blocking_slots");
}

function leafReadings(node: Node, key: string, prose: Map<string, ProseValue[]>): Reading[] {
  const pointers = [node.pointer];
  if (typeof node.value === "number") {
    return [{ kind: PRICE_KEY.test(key) ? "price" : "plain", value: node.value, pointers }];
  }
  const text = String(node.value);
  if (/^https?:\/\//.test(text)) return named("link", { ...node, value: text });
  if (!/\d/.test(text)) return [];
  if (moment(node)) return text.endsWith("Z") ? deadlineReadings(moment(node)) : momentReadings(moment(node));
  if (/^\d+(?:\.\d+)?$/.test(text)) return [{ kind: "plain", value: Number(text), pointers }];
  if (!/\s/.test(text) && !CLOCK.test(text) && text.length > 10) return [];
  const isToPay = PAYMENT.test(text);
  if (!prose.has(text)) prose.set(text, proseValues(text.slice(0, LONGEST_PROSE)));
  return prose.get(text)!
    .map((value) => ({
      ...value,
      pointers,
      ...isToPay && value.kind === "date" && { role: "payment" as const },
    }));
}
