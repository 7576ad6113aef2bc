import type { ClaimSource } from "../../server/report/grounding_report.ts";
import type { CallStep, Trace } from "../../server/report/trace_report.ts";
import { parsePayload } from "../json/parse_payload.ts";
import { childOf, type Path, pointerPath } from "../json/pointer_path.ts";

/** A trace with the results that its calls refer to. */
export interface Evidence {
  readonly trace: Trace;
  readonly results: readonly string[];
}

/** One offer, or other part of a result, with every cited value in it. */
export interface Fragment {
  readonly number: number;
  readonly call: CallStep | undefined;
  readonly pointers: readonly string[];
  /** Missing when the trace lacks the call or its result, or the pointer leads nowhere. */
  readonly found?: { readonly base: Path; readonly value: unknown; readonly marks: readonly Path[] };
}

/** Follows the checker's pointers. Values cited from the same row of a list share a fragment. */
export function fragmentsOf(sources: readonly ClaimSource[], { trace, results }: Evidence): Fragment[] {
  const fragments = new Map<string, Fragment>();
  for (const { call: number, pointer } of sources) {
    const call = trace.steps.find((step): step is CallStep => step.type === "call" && step.number === number);
    const text = results[call?.result ?? -1];
    const place = text === undefined ? undefined : locate(parsePayload(text), pointerPath(pointer));
    const key = JSON.stringify([number, place?.base ?? pointer]);
    const earlier = fragments.get(key);
    fragments.set(key, {
      number,
      call,
      pointers: [...earlier?.pointers ?? [], pointer],
      found: place &&
        { base: place.base, value: place.value, marks: [...earlier?.found?.marks ?? [], place.mark] },
    });
  }
  return [...fragments.values()];
}

function locate(payload: unknown, path: Path): { base: Path; value: unknown; mark: Path } | undefined {
  const nodes = [payload];
  for (const key of path) {
    // A pointer may go on into JSON held in a string; the string is then the nearest thing to mark.
    if (typeof nodes.at(-1) === "string") break;
    const child = childOf(nodes.at(-1), key);
    if (child === undefined) return undefined;
    nodes.push(child);
  }
  const row = nodes.findIndex((node, depth) => Array.isArray(nodes[depth - 1]) && typeof node === "object");
  const depth = Math.max(row, 0);
  return { base: path.slice(0, depth), value: nodes[depth], mark: path.slice(depth, nodes.length - 1) };
}
