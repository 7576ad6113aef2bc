import assert from "node:assert/strict";
import { rejectionHelp } from "../../server/catalog/rejection_help.ts";
import { hasShared, recording } from "../support/shared.ts";
import { BOOKING, named, recordedCatalog, SAMPLE } from "./sample_catalog.ts";

const rail = named(SAMPLE, "search_rail");
const checkout = named(SAMPLE, "create_checkout_link");
const report = (...paths: string[]) =>
  `Error executing tool x: ${paths.length} validation errors for xArguments\n` +
  paths.map((path) => `${path}\n  Wrong [input_value='origin']\n    See the manual`).join("\n");
const explained = (help: string | undefined) => help?.match(/(?<=^- )[\w.]+/gm) ?? undefined;

Deno.test("a validator's report brings the text of the fields at fault and of no other", () => {
  assert.equal(
    rejectionHelp(rail, report("departure_date", "seat_categories.0", "seat_categories.1")),
    "Tutu's text on these arguments:\n- departure_date: The day, as YYYY-MM-DD.\n" +
      "- seat_categories: Kinds of car.",
  );
});

Deno.test("a nested field is found through $ref, also one that refers to itself", () => {
  const help = rejectionHelp(BOOKING, report("passengers.0.guardian.birth_date"));
  assert.match(help!, /^- passengers\.guardian\.birth_date: As printed in the passport\.$/m);
});

Deno.test("an unknown argument brings the accepted ones and the text of what it may have meant", () => {
  const help = rejectionHelp(rail, report("date", "orign", "colour"));
  assert.match(
    help!,
    /no argument date, orign, colour\. It takes origin, departure_date, page, seat_categories/,
  );
  assert.deepEqual(explained(help), ["departure_date", "origin"]);
});

Deno.test("an error in prose brings the fields that it names", () => {
  assert.deepEqual(explained(rejectionHelp(rail, "could not resolve origin='Нигде'")), ["origin"]);
  assert.deepEqual(explained(rejectionHelp(rail, "bad seat_categories: 'купе'")), ["seat_categories"]);
  assert.deepEqual(
    explained(rejectionHelp(checkout, "requires product_type or transport")),
    ["product_type", "transport"],
  );
});

Deno.test("an outage brings nothing, even when a word in it is also an argument", () => {
  assert.equal(rejectionHelp(checkout, "transport closed while reading"), undefined);
  assert.equal(rejectionHelp(rail, "the origin server sent an error page"), undefined);
  assert.equal(rejectionHelp(rail, ""), undefined);
});

Deno.test("Tutu's recorded rejections each bring the right field", { ignore: !hasShared }, () => {
  const upstream = recordedCatalog();
  const cases = [
    ["0.38", "search_rail/invalid_date", ["departure_date"]],
    ["0.38", "create_checkout_link/auto_bf21a9e8", ["product_type", "transport"]],
    ["field", "search_multitransport/unknown_argument", ["departure_date"]],
    ["field", "search_hotels/unknown_city", ["city_name"]],
    ["field", "search_avia/v0_51_no_airport", ["origin"]],
  ] as const;
  for (const [set, name, fields] of cases) {
    const { tool, result } = recording(name, set);
    assert.deepEqual(explained(rejectionHelp(named(upstream, tool), result.text)), fields, name);
  }
});
