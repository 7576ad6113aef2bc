import type { JsonObject } from "../../json/json_object.ts";
import { isRecord } from "../../json/records.ts";
import { Failure } from "../../mcp/failure.ts";
import type { ToolCall } from "../../mcp/tool.ts";
import { defaultOf, looseJson } from "./essential_arguments.ts";
import type { Recording } from "./recording.ts";
import type { RecordingIndex } from "./recording_index.ts";

const NEAREST_SHOWN = 3;
const DIFFERENCES_SHOWN = 8;
const VALUE_CHARACTERS = 120;
/** Another trip is further away than another page or order of the same one. */
const TRIP_FIELDS: ReadonlySet<string> = new Set([
  "origin",
  "destination",
  "city_name",
  "geo_id",
  "product_type",
]);
const TRIP_WEIGHT = 4;

interface Difference {
  readonly field: string;
  readonly asked: unknown;
  readonly recorded: unknown;
}

/** Names the nearest recorded calls and how they differ. It never holds any of their results. */
export function replayMiss(call: ToolCall, index: RecordingIndex): Failure {
  const asked = index.essentials(call);
  const fallback = (field: string): unknown => defaultOf(index.tool(call.name), field);
  const nearest = index.ofTool(call.name)
    .map((recording) => ({
      recording,
      found: differences(asked, index.essentials(recording.call), fallback),
    }))
    .sort((a, b) => distance(a.recording, a.found) - distance(b.recording, b.found))
    .slice(0, NEAREST_SHOWN)
    .map(({ recording, found }) => describe(recording, found));
  if (nearest.length === 0) {
    return new Failure("fixture_not_found", "The proxy replays recordings, and has none of this tool.", {
      nextStep: "Use one of recorded_tools, or tell the traveller that this data is not available offline.",
      details: { nearest, recorded_tools: [...new Set(index.all().map(({ call }) => call.name))].sort() },
    });
  }
  return new Failure("fixture_not_found", "The proxy replays recordings, and has none of this call.", {
    nextStep: "If one of the nearest calls suits the traveller, repeat yours with its `recorded` values. " +
      "Otherwise say that this data is not available offline. A miss says nothing about what is on sale.",
    details: { nearest },
  });
}

/** Says nothing of the arguments, which may hold passport data. */
export function writeMiss(): Failure {
  return new Failure("fixture_not_found", "A tool that is not read-only is never recorded or replayed.", {
    nextStep: "Nothing was booked. Offer the traveller a checkout link, or run the proxy in live mode.",
  });
}

function differences(
  asked: JsonObject,
  recorded: JsonObject,
  fallback: (field: string) => unknown,
): Difference[] {
  const fields = new Set([...Object.keys(asked), ...Object.keys(recorded)]);
  return [...fields].flatMap((field): Difference[] => {
    const [ours, theirs] = [asked, recorded].map((args) =>
      Object.hasOwn(args, field) ? args[field] : fallback(field)
    );
    if (looseJson(ours) === looseJson(theirs)) return [];
    if (!isRecord(ours) || !isRecord(theirs)) return [{ field, asked: ours, recorded: theirs }];
    return differences(ours, theirs, () => null).map((inner) => ({
      ...inner,
      field: `${field}.${inner.field}`,
    }));
  });
}

/** A recorded error is no use as a suggestion, so it comes after every success. */
function distance({ result }: Recording, found: readonly Difference[]): number {
  const weight = found.reduce((sum, { field }) => sum + (TRIP_FIELDS.has(field) ? TRIP_WEIGHT : 1), 0);
  return result.isError ? weight + Number.MAX_SAFE_INTEGER / 2 : weight;
}

function describe({ file }: Recording, found: readonly Difference[]): JsonObject {
  const shown = found.slice(0, DIFFERENCES_SHOWN)
    .map(({ field, asked, recorded }) => ({
      field: brief(field),
      asked: brief(asked),
      recorded: brief(recorded),
    }));
  const more = found.length > shown.length ? { more_differences: found.length - shown.length } : {};
  return { recording: file.replace(/\.json$/i, ""), differences: shown, ...more };
}

function brief(value: unknown): unknown {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return text.length > VALUE_CHARACTERS ? `${text.slice(0, VALUE_CHARACTERS).toWellFormed()}…` : value;
}
