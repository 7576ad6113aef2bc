import type { JsonObject } from "../../json/json_object.ts";
import { isRecord, omit } from "../../json/records.ts";
import type { ParsedResult } from "../../tutu/parse_result.ts";
import { transportMode } from "../../tutu/transport_mode.ts";
import { metaOf, searchesIn } from "../page_list.ts";
import type { Survey } from "./survey.ts";

const FIGURES = ["count", "min_price", "min_price_party", "min_duration_min", "cashback"];

/** A comparison's summary of each mode, with its figures taken anew over the offers that fit. */
export function modesSummary(lead: ParsedResult, { scans, ranked }: Survey): JsonObject | undefined {
  const { modes_summary: modes } = metaOf(lead);
  if (!isRecord(modes)) return undefined;

  function figuresOf(mode: string | undefined): JsonObject {
    const own = ranked.filter(({ offer }) => offer.mode === mode);
    const isMissed = scans.some(({ pages, unmetModes, cutModes, matches }) =>
      searchesIn(pages).every(({ search }) => !search!.modes.some((one) => one.mode === mode)) ||
      unmetModes.some((unmet) => unmet === mode) ||
      (cutModes.some((cut) => cut.mode === mode) && !matches.some(({ offer }) => offer.mode === mode))
    );
    const isCounted = !isMissed &&
      (own.length === 0 ||
        scans.every(({ unreadFrom, cutModes }) =>
          unreadFrom === undefined && !cutModes.some((cut) => cut.mode === mode)
        ));
    return {
      ...isCounted && { count: own.length },
      min_price: least(own.map(({ price }) => price)),
      ...lead.search!.party > 1 && { min_price_party: least(own.map(({ cost }) => cost)) },
      min_duration_min: least(own.map(({ offer }) => offer.minutes?.value)),
      ...isMissed && { complete: false },
    };
  }

  return Object.fromEntries(
    Object.entries(modes).map(([name, summary]) => [
      name,
      isRecord(summary) ? { ...figuresOf(transportMode(name)), ...omit(summary, ...FIGURES) } : summary,
    ]),
  );
}

function least(values: readonly (number | undefined)[]): number | null {
  const lowest = Math.min(...values.map((value) => value ?? Infinity));
  return lowest < Infinity ? lowest : null;
}
