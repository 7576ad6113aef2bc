import type { ParsedResult } from "../tutu/parse_result.ts";
import { type Deliver, fitClipped, fitPage } from "./fit_page.ts";
import { layoutOf } from "./layout_of.ts";
import { fitsCap } from "./token_cap.ts";

const asResult: Deliver = (page, more) => JSON.stringify(more ? { ...page, _more: more } : page);

/**
 * The lean form of the result stored under `id`, as the JSON text of an object. A result of any other tool is
 * touched only to hold the cap; `undefined` means that it stays as it is.
 */
export async function leanResult(result: ParsedResult, id: string): Promise<string | undefined> {
  const layout = layoutOf(result, id);
  if (layout) return await fitPage({ result, id, layout, from: 0 }, asResult);
  if (await fitsCap(result.text)) return undefined;
  return await fitClipped(result.payload ?? { text: result.text }, id, asResult);
}
