import type { JsonObject } from "../../json/json_object.ts";
import { defineTool } from "../tool/define_tool.ts";
import { ToolError } from "../tool/tool_error.ts";
import { CHECKOUT_FIELDS } from "./checkout_fields.ts";
import { aviaLink, busLink, etrainLink, hotelLink, railLink } from "./product_links.ts";

const LINKS = {
  avia: aviaLink,
  rail: railLink,
  railway: railLink,
  bus: busLink,
  etrain: etrainLink,
  hotels: hotelLink,
};

/** Like Tutu's, it builds a link from its arguments and looks no offer up. */
export const createCheckoutLink = defineTool({
  name: "create_checkout_link",
  title: "Make a checkout link (demo)",
  description: "Turns the fields of an offer's checkout_ref, passed as top-level arguments, into a link. " +
    "With seats or a room's rate that the traveller has agreed to, the link leads straight to a cart. " +
    "It books nothing. Give the link to the traveller exactly as it came.",
  fields: CHECKOUT_FIELDS,
  run(args): JsonObject {
    const product = args.product_type ?? args.transport;
    if (product === undefined) throw new ToolError("product_type or transport is required");
    if (LINKS[product] !== LINKS[args.transport ?? product]) {
      throw new ToolError("product_type and transport name different products; pass one");
    }
    return LINKS[product](args);
  },
});
