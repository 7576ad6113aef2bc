import type { JsonObject } from "../json/json_object.ts";
import { filterFields, isRecord, omit } from "../json/records.ts";
import type { Tool, ToolCall } from "../mcp/tool.ts";

export const HOTEL_SORTS = ["price_asc", "rating_desc", "distance_asc"] as const;
export const BERTHS = ["lower", "upper"] as const;
export const CAR_TYPES = ["RESERVED_SEAT", "COMPARTMENT", "LUX", "SEDENTARY", "SHARED", "SOFT"] as const;

const WHEN = {
  date_to: {
    type: "string",
    description: "Only to compare days: the last of up to 7 from departure_date; search again for more",
  },
  depart_after: { type: "string", description: "HH:MM, local" },
  depart_before: { type: "string", description: "HH:MM" },
  arrive_by: { type: "string", description: "HH:MM on the day of departure, or YYYY-MM-DDTHH:MM" },
};

/** What the lean profile adds to Tutu's tools. None of it reaches Tutu. */
const QUERY_ARGUMENTS: ReadonlyMap<string, JsonObject> = new Map<string, JsonObject>([
  ["search_avia", {
    ...WHEN,
    date_to: { ...WHEN.date_to, description: `${WHEN.date_to.description}; return_date moves with it` },
    depart_after: {
      ...WHEN.depart_after,
      description:
        "HH:MM, local. All three times bound only the way out; to bound the way back, search it one way",
    },
    baggage: { type: "boolean", description: "Only fares with checked baggage; price is then theirs" },
    refundable: { type: "boolean", description: "Only refundable fares" },
  }],
  ["search_rail", WHEN],
  ["search_bus", WHEN],
  ["search_etrain", WHEN],
  ["search_multitransport", WHEN],
  ["search_hotels", {
    sort: { type: "string", enum: HOTEL_SORTS, description: "Ranks up to 300 hotels" },
    max_distance_km: { type: "number", description: "From the centre" },
  }],
  ["get_rail_seatmap", {
    berth: { type: "string", enum: BERTHS, description: "Searches the whole train, with any task or none" },
    car_type: { type: "string", enum: CAR_TYPES },
  }],
]);

/** In place of the summary that tells how to find lower berths by hand. */
const SEAT_TASK = "Short answers, with children's fares. together: adjacent seats; female: women's " +
  "compartments; summary: counts per car";

/** A tool as the lean profile takes it. */
export function withQueryArguments(tool: Tool): Tool {
  const added = QUERY_ARGUMENTS.get(tool.name);
  if (!added) return tool;
  const own = isRecord(tool.inputSchema.properties) ? tool.inputSchema.properties : {};
  const task = "berth" in added && isRecord(own.task) && { task: { ...own.task, description: SEAT_TASK } };
  return { ...tool, inputSchema: { ...tool.inputSchema, properties: { ...own, ...task, ...added } } };
}

/** Without those of our arguments that ask for nothing: strict clients send a null, `""` or `false` for each. */
export function withoutUnsetQuery(tool: string, args: JsonObject): JsonObject {
  const ours = namesOf(tool);
  const isUnset = (value: unknown): boolean => [null, "", false, "false"].some((unset) => unset === value);
  return filterFields(args, (key, value) => !(ours.includes(key) && isUnset(value)));
}

/** The arguments that are ours and those that are Tutu's. */
export function splitQuery({ name, arguments: args }: ToolCall): { ours: JsonObject; theirs: JsonObject } {
  const names = namesOf(name);
  return { ours: filterFields(args, (key) => names.includes(key)), theirs: omit(args, ...names) };
}

function namesOf(tool: string): string[] {
  return Object.keys(QUERY_ARGUMENTS.get(tool) ?? {});
}
