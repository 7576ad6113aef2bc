import assert from "node:assert/strict";
import { RpcError } from "../../server/mcp/rpc_error.ts";
import { payloadText } from "../../server/mcp/tool_result.ts";
import { demoUpstream } from "../../server/demo/demo_upstream.ts";
import type { Json } from "../support/shared.ts";
import { call, callText, demo, ETRAIN_ROUTE, miss, refusal, ROUTE, SEARCHES, STAY } from "./call_demo.ts";

Deno.test("the catalog has 16 read-only tools, with every field described", async () => {
  const { tools, instructions } = await demo.catalog();
  assert.equal(tools.length, 16);
  assert.match(instructions, /^Demo data/);
  for (const tool of tools as Json[]) {
    assert.equal(tool.annotations.readOnlyHint, true);
    for (const part of [tool, ...Object.values(tool.inputSchema.properties)]) assert.ok(part.description);
  }
});

Deno.test("every search is marked, repeats byte for byte, and links only to an .invalid host", async () => {
  for (const [tool, args, list] of SEARCHES) {
    const text = await callText(tool, args);
    // In another order, so that it is worked out anew and not remembered.
    assert.equal(await callText(tool, Object.fromEntries(Object.entries(args).reverse())), text);
    const payload = JSON.parse(text);
    assert.match(payload._demo, /invented/);
    const link = await callText("create_checkout_link", payload[list][0].checkout_ref);
    assert.ok(JSON.parse(link)._demo);
    const hosts = new Set((text + link).match(/https?:[^"]+/g)!.map((url) => new URL(url).host));
    assert.deepEqual([...hosts], ["tutu-demo.invalid"]);
  }
});

Deno.test("every route that a miss lists has three offers or more, both ways", async () => {
  const { known_routes, error, _demo } = await miss("search_rail", { ...ROUTE, destination: "Анадырь" });
  assert.match(error, /Анадырь/);
  assert.ok(_demo);
  assert.deepEqual(known_routes.etrain, ["Москва ⇄ Мытищи"]);
  assert.equal(Object.values(known_routes).flat().length, 10);
  for (const [mode, routes] of Object.entries<string[]>(known_routes)) {
    for (const ends of routes.map((route) => route.split(" ⇄ "))) {
      for (const [origin, destination] of [ends, ends.toReversed()]) {
        const args = { origin, destination, departure_date: "2031-12-31" };
        const { offers, meta } = await call(`search_${mode.replace("railway", "rail")}`, args);
        assert.ok(offers.length >= 3, `${mode} ${ends}`);
        assert.deepEqual([meta.from.name, meta.to.name], [origin, destination]);
        assert.ok(offers.every((offer: Json) => offer.departure_at.startsWith("2031-12-31T")));
        assert.ok(offers.every((offer: Json) => offer.arrival_at > offer.departure_at));
      }
    }
  }
});

Deno.test("what the demo lacks is a named miss, never an empty list", async () => {
  await miss("search_rail", { ...ROUTE, origin: "Казань" });
  await miss("search_rail", { ...ROUTE, destination: "Москва" });
  await miss("search_bus", ETRAIN_ROUTE);
  await miss("search_etrain", ROUTE);
  await miss("search_multitransport", { ...ROUTE, origin: "Тверь" });
  const { known_cities } = await miss("search_hotels", { ...STAY, city_name: "Мытищи" });
  assert.deepEqual(known_cities, ["Москва", "Санкт-Петербург", "Казань", "Сочи"]);
});

Deno.test("nicknames and the older argument names find the same offers", async () => {
  const expected = await callText("search_rail", ROUTE);
  for (const to_city of ["Питер", " спб ", "г. Санкт Петербург", "St. Petersburg"]) {
    const args = { from_city: "Мск", to_city, departure_date: ROUTE.departure_date };
    assert.equal(await callText("search_rail", args), expected);
  }
  const older = { geo_id: "2656915", checkin_date: STAY.check_in, checkout_date: STAY.check_out, adults: 2 };
  assert.equal(await callText("search_hotels", older), await callText("search_hotels", STAY));
});

Deno.test("a past date is an empty success, by the clock at the time of the call", async () => {
  let today = "";
  const upstream = demoUpstream({ today: () => today });
  for (const [name, args, list] of SEARCHES) {
    const count = async () =>
      JSON.parse(payloadText(await upstream.callTool({ name, arguments: args }, { readOnly: true }))!)[list]
        .length;
    today = args.departure_date ?? args.check_in;
    assert.ok(await count() > 0, name);
    today = "2026-09-02";
    assert.equal(await count(), 0, name);
  }
});

Deno.test("a bad argument is refused in plain text, with its name on a line of its own", async () => {
  const faults: [string, Json][] = [
    ["departure_date", "вчера"],
    ["departure_date", "2027-02-29"],
    ["passengers", 7],
    ["passengers", 1.5],
    ["page", 0],
    ["page_size", null],
    ["price_max", "дёшево"],
    ["sort", "cheapest"],
    ["direct_only", "maybe"],
    ["origin", 77],
    ["carriers", "ФПК"],
    ["date", "2026-08-25"],
    ["constructor", 1],
  ];
  for (const [field, value] of faults) {
    const lines = (await refusal("search_rail", { ...ROUTE, [field]: value })).split("\n");
    assert.equal(lines[0], "Error executing tool search_rail: 1 validation error for search_railArguments");
    assert.equal(lines[1], field);
    assert.match(lines[2]!, /^ {2}\S.*\[type=\w+, /);
  }
  const both = await refusal("search_hotels", { ...STAY, stars: [4, "пять"], adults: 0 });
  assert.match(both, /2 validation errors.*\nadults\n.*\nstars\.1\n/);
  assert.match(await refusal("get_rail_seatmap", {}), /\ndetails_ref\n.*type=missing/);
});

Deno.test("a call that makes no sense is refused with the field at fault", async () => {
  const cases: [string, Json, RegExp][] = [
    ["search_rail", { ...ROUTE, origin: null }, /origin is required/],
    ["search_rail", { ...ROUTE, departure_date: null }, /departure_date is required/],
    ["search_rail", { ...ROUTE, to_city: "Сочи" }, /destination and to_city/],
    ["search_rail", { ...ROUTE, seat_categories: ["купе"] }, /seat_categories.*COMPARTMENT/],
    ["search_avia", { ...ROUTE, return_date: "2026-08-24" }, /return_date/],
    ["search_avia", { ...ROUTE, infants: 2 }, /infants/],
    ["search_avia", { ...ROUTE, service_class: "люкс" }, /service_class/],
    ["search_bus", { ...ROUTE, adults: 5, children: 4 }, /adults and children/],
    ["search_hotels", { ...STAY, check_out: STAY.check_in }, /check_out/],
    ["search_hotels", { ...STAY, city_name: null }, /city_name or geo_id/],
    ["search_hotels", { ...STAY, children_ages: [30] }, /children_ages/],
    ["search_hotels", { ...STAY, hotel_amenities: ["moat"] }, /hotel_amenities.*pool/],
    ["fetch_resource", { uri: "tutu://nothing" }, /tutu:\/\/geo/],
    ["book_everything", {}, /Unknown tool/],
  ];
  for (const [tool, args, expected] of cases) assert.match(await refusal(tool, args), expected);
});

Deno.test("numbers, flags and lists are accepted as text, and null as absent", async () => {
  const typed = { ...ROUTE, page_size: 2, price_max: 4000.5, direct_only: true, carriers: ["ДОСС"] };
  const loose = { ...ROUTE, page_size: "2", price_max: "4000.5", direct_only: "true", carriers: '["ДОСС"]' };
  assert.equal(
    await callText("search_rail", { ...loose, to_city: null }),
    await callText("search_rail", typed),
  );
});

Deno.test("each playbook says that it is a demo", async () => {
  for (const domain of ["avia", "rail", "bus", "etrain", "hotels", "multitransport"]) {
    assert.match(await callText(`get_${domain}_instructions`), /^# [^]+Demo data: invented/);
  }
});

Deno.test("every listed resource reads the same by the protocol and by the tool", async () => {
  const { resources }: Json = await demo.relay("resources/list", {});
  assert.equal(resources.length, 6);
  for (const { uri, mimeType } of resources) {
    const { contents }: Json = await demo.relay("resources/read", { uri });
    const { content, mime_type } = await call("fetch_resource", { uri });
    assert.deepEqual(contents, [{ uri, mimeType: mime_type, text: content }]);
    assert.match(mimeType === "application/json" ? JSON.parse(content)._demo : content, /Demo data/);
  }
  await assert.rejects(demo.relay("resources/read", { uri: "tutu://nothing" }), RpcError);
});

Deno.test("plan_trip holds the traveller's values and names those that are missing", async () => {
  const { prompts: [{ name }] }: Json = await demo.relay("prompts/list", {});
  const values = { ...ROUTE, return_date: "2026-08-28", budget_rub: "30000", adults: "3" };
  const { messages }: Json = await demo.relay("prompts/get", { name, arguments: values });
  for (const value of Object.values(values)) assert.ok(messages[0].content.text.includes(value));
  await assert.rejects(demo.relay("prompts/get", { name, arguments: ROUTE }), /return_date, budget_rub/);
  await assert.rejects(demo.relay("prompts/get", { name: "other" }), RpcError);
});
