import assert from "node:assert/strict";
import type { Store } from "../../server/store/port.ts";
import { openProxy } from "../support/open_proxy.ts";
import { rpc, TRAIN_REQUEST, TRAIN_SEARCH } from "../support/proxy_on_fake.ts";

/** Holds a conversation in which a person's details go everywhere. Gives all that the store must not show. */
export async function typeSecrets(store: Store) {
  await using proxy = await openProxy({ TUTU_TRUSTED_PROXIES: "1", TUTU_TRACES: "true" }, { store });
  const headers = { "mcp-session-id": "the-session-of-a-traveller", "x-forwarded-for": "198.51.100.7" };
  async function call(name: string, args: object) {
    const message = rpc("tools/call", { name, arguments: args });
    const reply = await proxy.post(message, headers, "http://127.0.0.1/mcp?results=lean");
    return (await reply.json()).result.content[0].text;
  }

  const user_request = `${TRAIN_REQUEST}. Тестов Тест, 01.02.1985`;
  const { conversation } = JSON.parse(await call("assess_request", { user_request, new_conversation: true }));
  const search = await call("search_rail", {
    ...TRAIN_SEARCH,
    passengers: 2,
    _assume: { passengers: "с Тестовой" },
  });
  const { ref } = JSON.parse(search).offers[0];
  await call("create_checkout_link", { passengers: [{ last_name: "Тестов" }] });
  await call("check_groundedness", { answer_text: "Тестов, билет стоит 77 ₽." });
  assert.match(await call("fetch_resource", { uri: `proxy://refs/${ref}` }), /offer_id/);
  return ["Тестов", "01.02.1985", "Казань", conversation, ref.split(".")[0], ...Object.values(headers)];
}
