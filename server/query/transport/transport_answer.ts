import type { JsonObject } from "../../json/json_object.ts";
import { isRecord, omit, sameJson } from "../../json/records.ts";
import { identifier, listed } from "../../tutu/notes/phrases.ts";
import type { ParsedResult } from "../../tutu/parse_result.ts";
import { coverageField, coverageNotes } from "../coverage.ts";
import { metaOf, pageOf, searchesIn, summedCounters } from "../page_list.ts";
import type { QueryAnswer } from "../query.ts";
import { modesSummary } from "./modes_summary.ts";
import type { DayScan } from "./scan_day.ts";
import { lowestCost, type Survey, type TransportPlan } from "./survey.ts";

/** What a day's list lacks that could change the answer. `what` follows the day's date in a note. */
interface Gap {
  readonly date: string;
  readonly what: string;
  readonly movesPrice: boolean;
}

/** These sum up one day's whole list, so beside the rows of a query their prices would mislead. */
const SUMMARIES = ["carriers_available", "modes_summary", "cashback", "return_date"];

const PARTLY_EMPTY = "Tutu lists nothing for the days that were read, which says nothing about the others.";

export function transportAnswer(
  plan: TransportPlan,
  survey: Survey,
  filters: readonly string[],
): QueryAnswer | undefined {
  const { scans, ranked } = survey;
  const firstPages = scans.flatMap(({ pages }) => searchesIn(pages).slice(0, 1));
  const lead = firstPages.find(({ offers }) => offers.length > 0) ?? firstPages[0];
  if (!lead) return undefined;
  const gaps = scans.flatMap((scan) => gapsOf(scan, survey));
  const sum = (count: (scan: DayScan) => number): number => scans.reduce((all, scan) => all + count(scan), 0);
  const coverage = {
    complete: gaps.length === 0,
    scanned: sum(({ scanned }) => scanned),
    matched: ranked.length,
    unknown: sum(({ unknown }) => unknown),
    unranked: ranked.filter(({ rank }) => rank === Infinity).length,
  };
  const ended = coverage.complete &&
    scans.every(({ unreadFrom, cutModes }) => unreadFrom === undefined && cutModes.length === 0);
  const { rows, counters } = pageOf(ranked, plan.paging, ended);
  const head = coverage.scanned === 0 ? metaOf(lead) : sharedMeta(lead, survey);
  return {
    payload: {
      coverage: coverageField(coverage),
      ...plan.byDate && { by_date: scans.map((scan) => dayPrice(scan, gaps)) },
      ...lead.payload,
      [lead.search!.listKey]: rows,
      meta: { ...head, ...summedCounters(firstPages), ...counters },
    },
    complete: coverage.complete,
    notes: {
      ...coverage.scanned === 0 && firstPages.length < scans.length && { _empty_result_note: PARTLY_EMPTY },
      ...coverageNotes(coverage, "offer", filters, [...gapNotes(gaps), ...readingNotes(plan, lead, rows)]),
    },
    matches: scans.flatMap(({ matches }) => matches),
  };
}

function gapsOf(scan: DayScan, { movesRows, movesPrice }: Survey): Gap[] {
  const searches = searchesIn(scan.pages).map(({ search }) => search!);
  const gap = (what: string, from: number | undefined): Gap[] =>
    movesRows(scan, from) || movesPrice(scan, from)
      ? [{ date: scan.day.departure_date, what, movesPrice: movesPrice(scan, from) }]
      : [];
  const unread = searches.length === 0
    ? "the search failed or ran out of time"
    : searches.length < scan.pages.length
    ? "a later page failed or ran out of time"
    : "the list is too long to read whole, so narrow it with Tutu's own filters or fewer days";
  const failedModes = searches.flatMap(({ unavailable }) => unavailable)
    .filter(({ reason }) => reason !== "no_route").map(({ mode }) => identifier(mode));
  return [
    ...gap(unread, scan.unreadFrom),
    ...[...new Set(failedModes)].flatMap((mode) => gap(`the ${mode} search failed`, -Infinity)),
    ...scan.cutModes.flatMap(({ mode, from }) =>
      gap(`a comparison holds only the first 30 ${mode} offers, so use search_${mode}`, from)
    ),
    ...searches.some(({ totalExact }) => !totalExact)
      ? gap("Tutu itself saw only some offers", -Infinity)
      : [],
  ];
}

function gapNotes(gaps: readonly Gap[]): string[] {
  if (gaps.length === 0) return [];
  const parts = [...Map.groupBy(gaps, ({ what }) => what)]
    .map(([what, days]) => `for ${listed(days.map(({ date }) => date), days.length)} ${what}`);
  return [`Incomplete: ${parts.join("; ")}. Say so, and call an offer the best only of those read.`];
}

function dayPrice(scan: DayScan, gaps: readonly Gap[]): JsonObject {
  const date = scan.day.departure_date;
  const lowest = lowestCost(scan);
  const isOpen = gaps.some((gap) => gap.date === date && gap.movesPrice);
  return {
    date,
    ...scan.day.return_date && { return_date: scan.day.return_date },
    price_from: lowest < Infinity ? lowest : null,
    ...isOpen ? { complete: false } : scan.matches.length === 0 && { scanned: scan.scanned, matched: 0 },
  };
}

/** What holds for every page. */
function sharedMeta(lead: ParsedResult, survey: Survey): JsonObject {
  const meta = metaOf(lead);
  const { cashback } = meta;
  const isUniform = isRecord(cashback) && cashback.applies_to === "all_fares" &&
    survey.scans.flatMap(({ pages }) => searchesIn(pages)).every((page) =>
      sameJson(metaOf(page).cashback, cashback)
    );
  const modes = modesSummary(lead, survey);
  return {
    ...omit(meta, ...SUMMARIES),
    ...isUniform && { cashback },
    ...modes && { modes_summary: modes },
  };
}

/** Where the answer does not mean what it seems to. */
function readingNotes(
  { days, byDate, terms }: TransportPlan,
  { search, offers }: ParsedResult,
  rows: readonly JsonObject[],
): string[] {
  const { domain, party, date = days[0]!.departure_date } = search!;
  const sellsAnyFare = ({ checkout_ref: checkout }: JsonObject): boolean =>
    isRecord(checkout) && !checkout.offer_hash;
  return [
    byDate && domain === "multitransport" && party > 1 && `The prices in by_date are for all ${party}.`,
    offers.some(({ origin }) => origin === "plan") &&
    `The plans with a change are those of ${date}, and the query did not filter or price them.`,
    terms !== undefined && rows.some(sellsAnyFare) &&
    "A link to separate tickets does not select a fare: tell the traveller which one to pick.",
  ].filter((note) => note !== false);
}
