import type { ToolSummary } from "./summary.ts";

function playbook(subject: string): ToolSummary {
  return { description: `Full guide to ${subject}.`, fields: {} };
}

export const REFERENCE_SUMMARIES: Readonly<Record<string, ToolSummary>> = {
  get_avia_instructions: playbook("flights"),
  get_rail_instructions: playbook("trains and seats"),
  get_bus_instructions: playbook("buses"),
  get_etrain_instructions: playbook("commuter trains"),
  get_hotels_instructions: playbook("hotels"),
  get_multitransport_instructions: playbook("comparing modes"),
  fetch_resource: {
    description: "Reads a resource. Also tutu://amenities/dictionary (labels of amenity codes), " +
      "proxy://tools/<name> (Tutu's full text on a tool) and proxy://instructions (its general rules).",
    fields: { uri: "" },
  },
};
