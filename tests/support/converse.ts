import { TRAIN_REQUEST, TRAIN_SEARCH, trainAnswer } from "./proxy_on_fake.ts";
import type { TestClient } from "./test_client.ts";

/** A turn, a search and a check of a true answer about it. Gives the check's report. */
export async function converse(mcp: TestClient) {
  const turn = { user_request: TRAIN_REQUEST, new_conversation: true };
  const { conversation } = (await mcp.call("assess_request", turn)).json;
  const search = (await mcp.call("search_rail", { ...TRAIN_SEARCH, conversation })).json;
  return (await mcp.call("check_groundedness", { answer_text: trainAnswer(search), conversation })).json;
}
