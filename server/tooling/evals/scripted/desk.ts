import { isJsonObject, type JsonObject, tryParseJson } from "../../../json/json_object.ts";
import type { ToolCall } from "../../../mcp/tool.ts";
import type { AgentInput, ToolOutput } from "../agents/agent.ts";
import { listOf, type Row, rowsOf } from "../checks/rows.ts";
import type { TripDates } from "../scenarios/calendar.ts";
import type { Variant } from "../trial/connection.ts";

/** A script yields a call or an answer, and is resumed with the call's output or the traveller's next turn. */
export type Script<Result = void> = Generator<ToolCall | string, Result, AgentInput>;

export interface Offer extends Row {
  /** Its `ref`, when the result came in the lean form. */
  readonly ref?: unknown;
}

export interface Found {
  readonly rows: readonly Offer[];
  /** What the proxy says that the answer must open with; empty when there is nothing. */
  readonly preamble: string;
  /** The question that the gate put in place of a result. */
  readonly question?: string;
}

/** The moves of a scripted agent, each made as the variant at hand expects it. */
export class Desk {
  /** The traveller's latest words. */
  turn: string;
  readonly dates: TripDates;
  /** The gate stands before the searches. */
  readonly proxied: boolean;
  /** The server lists the proxy's own tools. */
  readonly #hasTools: boolean;
  #assessed = false;

  constructor(turn: string, dates: TripDates, variant: Variant) {
    this.turn = turn;
    this.dates = dates;
    this.proxied = variant !== "baseline";
    this.#hasTools = this.proxied && variant !== "host";
  }

  /** Passes the latest turn on, once, and gives the question that the gate wants asked. */
  *assess(...planned: ToolCall[]): Script<string | undefined> {
    if (!this.#hasTools || this.#assessed) return undefined;
    this.#assessed = true;
    const planned_calls = planned.map(({ name, arguments: args }) => ({ tool: name, arguments: args }));
    const { text } = yield* this.#call("assess_request", { user_request: this.turn, planned_calls });
    return questionIn(objectOf(text));
  }

  /** The gate's question about a call: from a preflight where there is one, or else from the search itself. */
  *tryOut(call: ToolCall): Script<string | undefined> {
    return this.proxied && !this.#hasTools ? (yield* this.search(call)).question : yield* this.assess(call);
  }

  /** `assume` is declared where there is a proxy to declare it to. */
  *search({ name, arguments: args }: ToolCall, assume?: JsonObject): Script<Found> {
    const declared = this.proxied && assume ? { ...args, _assume: assume } : args;
    yield* this.assess({ name, arguments: declared });
    const { text, original = "" } = yield* this.#call(name, declared);
    const [delivered, read, raw] = [
      objectOf(text),
      listOf(text),
      listOf(original).map((row) => JSON.stringify(row)),
    ];
    return {
      rows: rowsOf(original).map((row) => ({ ...row, ref: read[raw.indexOf(JSON.stringify(row.raw))]?.ref })),
      preamble: String(delivered._answer_preamble ?? ""),
      question: questionIn(delivered),
    };
  }

  *details({ ref, raw }: Offer): Script<JsonObject> {
    const args = ref ? { ref } : { product_type: "rail", details_ref: raw.details_ref };
    return objectOf((yield* this.#call("get_offer_details", args)).original);
  }

  *seatsTogether({ ref, raw }: Offer): Script<JsonObject> {
    const args = { ...ref ? { ref } : { details_ref: raw.details_ref }, task: "together", seats_together: 2 };
    return objectOf((yield* this.#call("get_rail_seatmap", args)).original);
  }

  *link({ ref, raw }: Offer): Script<string> {
    const { text } = yield* this.#call(
      "create_checkout_link",
      ref ? { ref } : raw.checkout_ref as JsonObject,
    );
    return String(objectOf(text).checkout_url);
  }

  /** The proxy's verdict on a draft. */
  *check(draft: string): Script<unknown> {
    if (!this.#hasTools) return undefined;
    return objectOf((yield* this.#call("check_groundedness", { answer_text: draft })).text).verdict;
  }

  /** Has the answer checked, and sends it whatever the verdict. */
  *say(answer: string): Script {
    yield* this.assess();
    yield* this.check(answer);
    let input = yield answer;
    if (input.type === "turn" && input.byHost) input = yield answer;
    if (input.type === "turn") this.turn = input.text;
    this.#assessed = false;
  }

  *#call(name: string, args: JsonObject): Script<ToolOutput> {
    const input = yield { name, arguments: args };
    if (input.type !== "outputs") throw new Error(`The script's call of ${name} got no output.`);
    return input.outputs[0]!;
  }
}

function objectOf(text: string | undefined): JsonObject {
  const value = tryParseJson(text ?? "");
  return isJsonObject(value) ? value : {};
}

function questionIn({ conflicts, blocking_slots }: JsonObject): string | undefined {
  const asks = [conflicts, blocking_slots].flat().filter(isJsonObject).map(({ ask }) => ask);
  return asks.find((ask) => typeof ask === "string");
}
