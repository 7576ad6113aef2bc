import assert from "node:assert/strict";
import { fieldProse } from "../../server/catalog/field_prose.ts";
import { instructionsReference } from "../../server/catalog/instructions_reference.ts";
import { playbookAppendix } from "../../server/catalog/playbook_appendix.ts";
import { sentences } from "../../server/catalog/sentences.ts";
import { isDataTool } from "../../server/catalog/tool_kinds.ts";
import { toolReference } from "../../server/catalog/tool_reference.ts";
import { hasShared } from "../support/shared.ts";
import { BOOKING, readOnlyTool, recordedCatalog, SAMPLE, text } from "./sample_catalog.ts";

const railAppendix = () => playbookAppendix("get_rail_instructions", SAMPLE)!;

Deno.test("a tool's reference holds its prose at every depth", () => {
  assert.equal(
    toolReference({ ...BOOKING, description: "Holds seats." }),
    "# register_checkout_passengers\n\nHolds seats.\n\n## Arguments\n\n- Passenger: One traveller.\n" +
      "- Passenger.birth_date: As printed in the passport.\n- passengers: Who travels.",
  );
  assert.equal(toolReference({ name: "bare", inputSchema: {} }), "# bare");
});

Deno.test("upstream's instructions stay readable, and their absence is said", () => {
  assert.equal(instructionsReference(SAMPLE), SAMPLE.instructions);
  assert.match(instructionsReference({ instructions: "", tools: [] }), /no instructions/);
});

Deno.test("a playbook gains the text of its own tools and of the shared ones", () => {
  assert.deepEqual(
    railAppendix().match(/(?<=^## ).+/gm),
    ["search_rail", "get_rail_seatmap", "get_offer_details", "create_checkout_link"],
  );
  assert.match(railAppendix(), /Every rule about trains\.\n\n- origin: Where the train starts\./);
});

Deno.test("what a shared tool says only of another product goes to that product's playbook", () => {
  const passages = /lists cars\. Count them once|opens a train|bookable number|lists stops|a coach|the town/g;
  assert.deepEqual(
    railAppendix().match(passages),
    ["lists cars. Count them once", "opens a train", "bookable number"],
  );
  assert.deepEqual(
    playbookAppendix("get_bus_instructions", SAMPLE)!.match(passages),
    ["lists stops", "a coach", "the town"],
  );
  assert.match(railAppendix(), /Builds a link\.\n- rail: opens a train\.\nDone\./);
  assert.match(railAppendix(), /offer_hash: For `bus`: the trip\. For `rail`: the train\./);
});

Deno.test("fields with the same text share a line", () => {
  assert.match(railAppendix(), /^- departure_avia_id, arrival_avia_id: Unused\.$/m);
});

Deno.test("a new domain's playbook gains what was cut and not what is listed", () => {
  const long = "A rule about decks. ".repeat(30);
  const ferry = (deck: string) => ({
    instructions: "",
    tools: [
      ...SAMPLE.tools,
      readOnlyTool("search_ferry", "Ferries.", { port: text("A port."), deck: text(deck) }),
    ],
  });
  assert.ok(
    playbookAppendix("get_ferry_instructions", ferry(long))!.endsWith(`## search_ferry\n\n- deck: ${long}`),
  );
  assert.equal(playbookAppendix("get_ferry_instructions", ferry("Short.")), undefined);
});

Deno.test("a tool that is no playbook has no appendix", () => {
  assert.equal(playbookAppendix("search_rail", SAMPLE), undefined);
});

Deno.test("each sentence cut from Tutu's data tools follows some playbook", { ignore: !hasShared }, () => {
  const upstream = recordedCatalog();
  const appendices = upstream.tools.map(({ name }) => playbookAppendix(name, upstream) ?? "").join("\n");
  const cut = upstream.tools.filter(({ name }) => isDataTool(name))
    .flatMap((tool) => [...tool.description!.split("\n"), ...fieldProse(tool).map(({ text }) => text)])
    .flatMap(sentences);
  assert.ok(cut.length > 400);
  assert.deepEqual(cut.filter((sentence) => !appendices.includes(sentence.trim())), []);
});
