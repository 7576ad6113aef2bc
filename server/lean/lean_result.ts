import type { JsonObject } from "../json/json_object.ts";
import type { ParsedResult } from "../tutu/parse_result.ts";
import { type Deliver, fitClipped, fitPage } from "./fit_page.ts";
import { layoutOf } from "./layout_of.ts";
import { fitsCap } from "./token_cap.ts";

/**
 * The lean form of the result stored under `id`, as the JSON text of an object that leaves room for `notes`. A
 * result of any other tool is touched only to hold the cap; `undefined` means that it stays as it is.
 */
export async function leanResult(
  result: ParsedResult,
  id: string,
  notes: JsonObject = {},
): Promise<string | undefined> {
  const room = JSON.stringify(notes);
  const deliver: Deliver = (page, more) => room + JSON.stringify(more ? { ...page, _more: more } : page);
  const layout = layoutOf(result, id);
  if (!layout && await fitsCap(room + result.text)) return undefined;
  const fitted = layout
    ? await fitPage({ result, id, layout, from: 0 }, deliver)
    : await fitClipped(result.payload ?? { text: result.text }, id, deliver);
  return fitted.slice(room.length);
}
