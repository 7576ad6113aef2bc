import { isJsonObject } from "../json/json_object.ts";
import { at, type Node, text } from "./node.ts";
import type { Place } from "./offer.ts";

const TERMINAL = /, терм\. ?(\S+)$/;
const BRACKETED_CODE = / \(([A-Z]{3}|\d{5,})\)$/;
const TRAILING_CODE = /, ([A-Z]{3}|\d{5,})$/;

/** Reads «Город — Станция (код), терм. A», «Город, код», a bare stop, and the object form that details use. */
export function parsePlace(node: Node): Place | undefined {
  if (isJsonObject(node.value)) return parseObject(node);
  const label = text(node);
  if (!label) return undefined;
  const terminal = TERMINAL.exec(label.value)?.[1];
  const rest = label.value.replace(TERMINAL, "");
  const trailing = TRAILING_CODE.exec(rest)?.[1];
  const code = trailing ?? BRACKETED_CODE.exec(rest)?.[1];
  const [first, second] = rest.replace(trailing ? TRAILING_CODE : BRACKETED_CODE, "").split(" — ");
  if (second) return { ...label, city: first, station: second, code, terminal };
  return trailing ? { ...label, city: first, code, terminal } : { ...label, station: first, code, terminal };
}

function parseObject(node: Node): Place | undefined {
  const station = text(at(node, "station")) ?? text(at(node, "name"));
  const city = text(at(node, "city"));
  const label = station ?? city;
  const code = text(at(node, "station_code"))?.value;
  return label && { ...label, city: city?.value, station: station?.value, code };
}
