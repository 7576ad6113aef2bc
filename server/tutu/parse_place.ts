import { LRUCache } from "lru-cache";
import { isJsonObject } from "../json/json_object.ts";
import { at, type Node, text } from "./node.ts";
import type { Place } from "./offer.ts";

const TERMINAL = /, терм\. ?(\S+)$/;
const BRACKETED_CODE = / \(([A-Z]{3}|\d{5,})\)$/;
const TRAILING_CODE = /, ([A-Z]{3}|\d{5,})$/;

type LabelParts = Pick<Place, "city" | "station" | "code" | "terminal">;

/** A page names the same few stations four times in each row. */
const labels = new LRUCache<string, LabelParts>({ max: 2_000, memoMethod: readLabel });
const LONGEST_KEPT = 200;

/** Reads «Город — Станция (код), терм. A», «Город, код», a bare stop, and the object form that details use. */
export function parsePlace(node: Node): Place | undefined {
  if (isJsonObject(node.value)) return parseObject(node);
  const label = text(node);
  if (!label) return undefined;
  const { city, station, code, terminal } = label.value.length > LONGEST_KEPT
    ? readLabel(label.value)
    : labels.memo(label.value);
  return { value: label.value, pointer: label.pointer, city, station, code, terminal };
}

function readLabel(label: string): LabelParts {
  const terminal = TERMINAL.exec(label)?.[1];
  const rest = label.replace(TERMINAL, "");
  const trailing = TRAILING_CODE.exec(rest)?.[1];
  const code = trailing ?? BRACKETED_CODE.exec(rest)?.[1];
  const [first, second] = rest.replace(trailing ? TRAILING_CODE : BRACKETED_CODE, "").split(" — ");
  if (second) return { city: first, station: second, code, terminal };
  return trailing ? { city: first, code, terminal } : { station: first, code, terminal };
}

function parseObject(node: Node): Place | undefined {
  const station = text(at(node, "station")) ?? text(at(node, "name"));
  const city = text(at(node, "city"));
  const label = station ?? city;
  const code = text(at(node, "station_code"))?.value;
  return label && { ...label, city: city?.value, station: station?.value, code };
}
