import assert from "node:assert/strict";
import { decide } from "../../server/gate/decide.ts";
import type { PastSearch } from "../../server/gate/gate_context.ts";
import { placesOf } from "../../server/gate/search_call.ts";
import type { Assumption } from "../../server/report/gate_verdict.ts";
import { proposalIn } from "../../server/traveller/proposal.ts";
import type { Turn } from "../../server/traveller/turn.ts";
import { type ParsedResult, parseResult } from "../../server/tutu/parse_result.ts";
import { inShort, search, TODAY } from "./probe.ts";

/** Train 024М of ФПК for 2750.40 ₽, which arrives on the day and at the time given. */
function offerArriving(args: Record<string, unknown>, arrival: string) {
  const ride = {
    from: args.origin,
    to: args.destination,
    departure_at: `${args.departure_date}T08:00:00+03:00`,
    arrival_at: `2026-${arrival}:00+03:00`,
  };
  return {
    transport: "railway",
    price: { amount: 2750.4, currency: "RUB" },
    carriers: ["ФПК"],
    review_summary: { rating: 9.1, review_count: 1748 },
    legs: [{ ...ride, segments: [{ ...ride, carrier: "ФПК", voyage_no: "024М" }] }],
  };
}

function mistakesIn(chat: string): string[] {
  const turns: Turn[] = [];
  const results: ParsedResult[] = [];
  let searches: PastSearch[] = [];
  let offered = "";
  return chat.trim().split("\n").flatMap((line) => {
    const [, mark, text] = /^\s*(\S+) (.*)$/.exec(line)!;
    if (mark === "A:") {
      offered = proposalIn(text!);
      searches = searches.map((past) => ({ ...past, disclosed: past.assumptions.map(({ field }) => field) }));
      return [];
    }
    if (mark === "U:") {
      const current = searches.filter(({ turnsAgo }) => turnsAgo === 0);
      const assumed: Assumption[] = current.flatMap(({ assumptions }) => assumptions);
      const searched = current.slice(-1).flatMap(({ call }) => placesOf(call));
      turns.push({
        text: text!,
        today: TODAY,
        asked: assumed.map(({ field }) => field),
        assumed,
        offered,
        searched,
      });
      searches = searches.map((past) => ({ ...past, turnsAgo: past.turnsAgo + 1 }));
      offered = "";
      return [];
    }
    const [short, expected = "pass"] = text!.split(" | ");
    const [words, ...notes] = short!.split(/ (?=[~@])/);
    const call = search(words!);
    const assume = Object.fromEntries(
      notes.filter((note) => note[0] === "~").map((note) => [note.slice(1), "мой выбор"]),
    );
    const decision = decide({ call, declarations: { sources: {}, assume }, repeated: false }, {
      today: TODAY,
      turns,
      searches,
      results,
    });
    if (mark === "+" && decision.outcome === "pass") {
      searches.push({ call, turnsAgo: 0, assumptions: decision.assumptions, vouched: [], disclosed: [] });
      const arrival = notes.find((note) => note[0] === "@")?.slice(1);
      const offers = arrival === "none" ? [] : [
        offerArriving(call.arguments, arrival ?? `${String(call.arguments.departure_date).slice(5)}T20:00`),
      ];
      if (call.name !== "search_hotels") {
        results.push(
          parseResult({
            tool: call.name,
            arguments: call.arguments,
            text: JSON.stringify({ offers, meta: {} }),
          }),
        );
      }
    }
    const actual = decision.outcome === "stop"
      ? inShort(decision)
      : expected === "pass"
      ? "pass"
      : decision.preamble ?? "no preamble";
    return actual === expected ? [] : [`${turns.at(-1)!.text}\n  ${line.trim()}  =>  ${actual}`];
  });
}

/**
 * One test of chats, with a blank line between two. `U:` is the traveller and `A:` a checked answer. `+ call` is made
 * and must pass, and `? call | outcome` is only tried. `~field` assumes a field, `@09-06T10:45` is when the one offer
 * found arrives, and `@none` is an empty result. The outcome of a pass may be given as its preamble.
 */
export function play(name: string, chats: string): void {
  Deno.test(name, () => {
    const mistakes = chats.trim().split(/\n\s*\n/).flatMap(mistakesIn);
    assert.equal(mistakes.length, 0, `\n${mistakes.join("\n")}\n`);
  });
}
