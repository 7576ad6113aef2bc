import assert from "node:assert/strict";
import { assessPlan } from "../../server/gate/assess_plan.ts";
import { hasShared, type Json, readCases } from "../support/shared.ts";
import { NO_DECLARATIONS } from "./probe.ts";
import "./rows/dates.ts";
import "./rows/filters.ts";
import "./rows/party.ts";
import "./rows/places.ts";
import "./rows/stories.ts";
import "./rows/turns.ts";

Deno.test("the model-labelled plans get their verdicts", { ignore: !hasShared }, () => {
  const wrong = readCases("premises.jsonl").filter(
    ({ today: date, user_request, planned_calls, expect, fields }) => {
      const today = { date, candidates: [date] };
      const planned = planned_calls.map(({ tool, arguments: args }: Json) => ({
        call: { name: tool, arguments: args },
        declarations: NO_DECLARATIONS,
      }));
      const { verdict, conflicts, blocking_slots } = assessPlan(planned, {
        today,
        turns: [{ text: user_request, today, asked: [] }],
        results: [],
      });
      if (expect === "proceed") return verdict !== "proceed";
      return ![...conflicts, ...blocking_slots].some(({ field }) => fields.includes(field));
    },
  );
  assert.deepEqual(wrong.map(({ id }) => id), []);
});
