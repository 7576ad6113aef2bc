import { openAssumptions } from "../../gate/open_assumptions.ts";
import type { Evidence } from "../../checker/check_answer.ts";
import type { Turn } from "../../traveller/turn.ts";
import type { ParsedResult } from "../../tutu/parse_result.ts";
import { callsOf, type Conversation } from "../conversations/conversation.ts";
import type { CallEntry } from "../conversations/entries.ts";
import { sentAnswers } from "../conversations/sent_answers.ts";
import { readTurns } from "../gate_call.ts";
import { inSlices } from "../long_work.ts";
import type { ProxyContext } from "../proxy_context.ts";

export interface GatheredEvidence {
  /** Every call, numbered from 1 through all the conversations in turn. */
  readonly calls: readonly CallEntry[];
  readonly turns: readonly Turn[];
  /** The answers sent so far. */
  readonly earlier: readonly string[];
  readonly evidence: readonly Evidence[];
  /** How many results were dropped for space. */
  readonly dropped: number;
  readonly unavailable: boolean;
}

/** What the proxy delivered in these conversations, each result with the assumptions that still stand. */
export async function gatherEvidence(
  context: ProxyContext,
  conversations: readonly Conversation[],
): Promise<GatheredEvidence> {
  const calls = conversations.flatMap(({ entries }) => callsOf(entries));
  // As one log, so that a list of conversations loads no more than a single one may hold.
  const entries = conversations.flatMap(({ entries }) => entries);
  const turns = await readTurns(entries);
  const sent = sentAnswers(entries);
  const loaded = await context.conversations.evidence(entries);
  const kept = loaded ?? [];
  const numbers = new Map(calls.map((entry, index) => [entry, index + 1]));
  const queries = new Map(calls.flatMap((entry) => entry.query?.pages.map(({ id }) => [id, entry]) ?? []));

  function evidenceOf(entry: CallEntry, result: ParsedResult): Evidence {
    const call = numbers.get(entry)!;
    // A page rests on what its query assumed.
    const asked = queries.get(entry.id) ?? entry;
    const query = asked.query && {
      call: numbers.get(asked)!,
      arguments: asked.arguments,
      complete: asked.query.complete,
      fitting: asked.query.pages.find(({ id }) => id === entry.id)?.fitting,
    };
    const pass = asked.gate?.outcome === "pass" ? asked.gate : undefined;
    if (!pass?.assumptions.length) return { call, result, query, assumptions: [] };
    const assumptions = openAssumptions(
      { name: result.tool, arguments: query?.arguments ?? result.arguments },
      pass.assumptions.filter((assumption) => !sent.hasDisclosed(assumption)),
      {
        today: context.today(),
        turns,
        results: [],
      },
    );
    return { call, result, query, assumptions, preamble: assumptions.length > 0 ? pass.preamble : undefined };
  }

  const evidence: Evidence[] = [];
  await inSlices(
    kept.values().map(({ entry, result }) => result && evidence.push(evidenceOf(entry, result))),
  );
  return {
    calls,
    turns,
    earlier: sent.texts,
    evidence,
    dropped: kept.length - evidence.length,
    unavailable: loaded === undefined || conversations.some(({ unavailable }) => unavailable),
  };
}
