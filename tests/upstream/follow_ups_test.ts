import assert from "node:assert/strict";
import { textResult } from "../../server/mcp/tool_result.ts";
import { followUps } from "../../server/tooling/record/follow_ups.ts";
import { replayUpstream } from "../../server/upstream/replay/replay_upstream.ts";
import { hasShared, recording, sharedPath } from "../support/shared.ts";

const after = (name: string, text: string, count = 1) =>
  followUps({ file: `${name}/trip.json`, call: { name, arguments: {} }, result: textResult(text) }, count);

Deno.test("only a search with offers leads to further calls", () => {
  const offers = JSON.stringify({ offers: [1, 2, 3].map((id) => ({ checkout_ref: { id } })) });
  assert.deepEqual(after("search_avia", offers, 2).map((call) => call.arguments), [{ id: 1 }, { id: 2 }]);
  assert.deepEqual(after("get_offer_details", offers), []);
  for (const text of ["not JSON", "null", '{"offers":[]}', '{"offers":[null,{}]}']) {
    assert.deepEqual(after("search_avia", text), []);
  }
});

Deno.test(
  "the calls made from a real search are ones that Tutu has answered",
  { ignore: !hasShared },
  async () => {
    const replay = await replayUpstream({ dir: sharedPath("recordings/0.38"), warn: assert.fail });
    const calls = ["search_rail/spb_msk_basic", "search_hotels/spb_basic"].map((name) => recording(name))
      .flatMap(({ tool, result }) => after(tool, result.text));
    assert.equal(calls.length, 5);
    for (const call of calls) assert.equal((await replay.callTool(call, { readOnly: true })).isError, false);
  },
);
