import type { JsonObject } from "../../json/json_object.ts";
import type { ToolCall } from "../../mcp/tool.ts";
import { number, rootNode } from "../../tutu/node.ts";
import { FULL_PAGE, readPaging } from "../page_list.ts";
import { byRank, type Page, type Query } from "../query.ts";
import { splitQuery } from "../query_arguments.ts";
import { readFareTerms } from "./fare_terms.ts";
import { readDays } from "./read_days.ts";
import { survey, type TransportPlan } from "./survey.ts";
import { readTimeWindow } from "./time_window.ts";
import { transportAnswer } from "./transport_answer.ts";

/** Reads each day's list in the order of the answer, so that it can stop where no later row could be in it. */
export function transportQuery(call: ToolCall): Query {
  const { ours, theirs } = splitQuery(call);
  const days = readDays(call.arguments);
  const plan: TransportPlan = {
    days,
    byDate: ours.date_to !== undefined,
    window: readTimeWindow(ours, days),
    terms: readFareTerms({ ...ours, price_max: theirs.price_max }),
    hasPriceCap: number(rootNode(theirs.price_max)) !== undefined,
    sort: sortOf(theirs),
    paging: readPaging(theirs),
  };

  function next(pages: readonly Page[]): readonly ToolCall[] {
    const { scans, movesRows, movesPrice } = survey(plan, pages);
    const open = scans.filter(({ goesOn }) => goesOn)
      .sort((a, b) => byRank({ rank: a.unreadFrom! }, { rank: b.unreadFrom! }));
    // One day at a time for the rows, since its next page may make every other day's needless.
    const forRows = open.find((scan) => movesRows(scan, scan.unreadFrom));
    const forPrices = open.filter((scan) => scan !== forRows && movesPrice(scan, scan.unreadFrom));
    const needed = [...forRows ? [forRows] : [], ...forPrices];
    // A comparison's summary names each mode's best, and gets the calls that the rows leave.
    const forModes = open.filter(({ unmetModes }) => unmetModes.length > 0);
    return (needed.length > 0 ? needed : forModes).map(({ day, pages: read }) => ({
      name: call.name,
      arguments: { ...theirs, ...day, page: read.length + 1, page_size: FULL_PAGE },
    }));
  }

  const filters = [
    ...Object.keys(ours).filter((name) => name !== "date_to"),
    ...plan.hasPriceCap ? ["price_max"] : [],
  ];
  return { next, answer: (pages) => transportAnswer(plan, survey(plan, pages), filters) };
}

function sortOf({ sort, optimize_for }: JsonObject): string {
  if (optimize_for === "time") return "duration_asc";
  return typeof sort === "string" && sort !== "" ? sort : "price_asc";
}
