import assert from "node:assert/strict";
import { hasShared, parsedRecording, readCases } from "../support/shared.ts";
import { check, flagged } from "./check.ts";

/** Labelled as a fault, but its train does go to the city named: only that search's flights go elsewhere. */
const MISLABELLED = "field-04";

Deno.test("the model-labelled answers get their labels", { ignore: !hasShared }, () => {
  const wrong = ["answers.jsonl", "field_answers.jsonl"].flatMap(readCases).filter(
    ({ id, answer, calls, user_request, faults }) => {
      const results = calls.map((name: string) => parsedRecording(name, "0.38"));
      const flags = flagged(check(answer, results, user_request));
      if (faults.length === 0 || id === MISLABELLED) return flags.length > 0;
      const start = answer.indexOf(faults[0].text);
      return !flags.some((flag) => flag.start < start + faults[0].text.length && flag.end > start);
    },
  );
  assert.deepEqual(wrong.map(({ id }) => id), []);
});
