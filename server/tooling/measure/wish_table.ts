import type { JsonObject } from "../../json/json_object.ts";
import { isRecord } from "../../json/records.ts";
import { type Handler, Reader, StepFailed } from "./reader.ts";
import { change, textTable, tokenCount } from "./text_table.ts";
import { type Read, type Wish, WISHES } from "./wishes.ts";

const ROUTE = { origin: "Москва", destination: "Санкт-Петербург" };

interface Cost {
  readonly calls: number;
  readonly tokens: number;
}

/** The lean results that an agent reads for each wish, on the first of `dates` that has the data for it. */
export async function wishTable(proxy: Handler, dates: readonly string[]): Promise<string> {
  const [rows, problems]: [string[][], string[]] = [[], []];
  for (const wish of WISHES) {
    const costs = await firstCosts(proxy, wish, dates);
    if (costs instanceof StepFailed) {
      problems.push(`Not measured, ${wish.name}: ${costs.message}`);
      continue;
    }
    const cells = costs.flatMap(({ calls, tokens }) => [String(calls), tokenCount(tokens)]);
    rows.push([wish.name, ...cells, change(costs[0].tokens, costs[1].tokens)]);
  }
  const head = ["", "calls", "by hand", "calls", "by a query", ""];
  return [...rows.length > 0 ? [textTable([head, ...rows])] : [], ...problems].join("\n");
}

async function firstCosts(
  proxy: Handler,
  wish: Wish,
  dates: readonly string[],
): Promise<readonly [Cost, Cost] | StepFailed> {
  let failure: StepFailed | undefined;
  for (const departure_date of dates) {
    try {
      const route = { ...ROUTE, departure_date };
      return [await costOf(proxy, wish, "byHand", route), await costOf(proxy, wish, "byQuery", route)];
    } catch (error) {
      if (!(error instanceof StepFailed)) throw error;
      failure ??= error;
    }
  }
  return failure ?? new StepFailed("no recorded search is for today or later");
}

async function costOf(
  proxy: Handler,
  wish: Wish,
  way: "byHand" | "byQuery",
  route: JsonObject,
): Promise<Cost> {
  await using reader = await Reader.open(proxy, "results=lean");
  let calls = 0;
  const read: Read = async (name, args) => {
    calls++;
    // Vouched for, so that neither way pays for a stop or for a disclosed assumption.
    const payload = await reader.read({ name, arguments: { ...args, _sources: Object.keys(args) } });
    if (isRecord(payload.coverage) && !payload.coverage.complete) {
      throw new StepFailed(`${name}: a page is missing`);
    }
    return payload;
  };
  const args = await wish.prepare(read, route);
  const before = { calls, tokens: reader.tokens };
  await wish[way](read, args);
  return { calls: calls - before.calls, tokens: reader.tokens - before.tokens };
}
