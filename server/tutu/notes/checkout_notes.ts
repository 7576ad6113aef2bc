import { at, type Node, objects, text } from "../node.ts";

/** From server 0.51, a trip on separate tickets has a link for each, and a search page where the link usually is. */
export function separateTicketNotes(payload: Node): string[] {
  const tickets = objects(at(payload, "checkout_parts")).filter((part) => text(at(part, "checkout_url")));
  if (tickets.length < 2) return [];
  return [
    `This trip is ${tickets.length} separate tickets and the top checkout_url is only a search page: give each ` +
    "link of checkout_parts, in order, and say that each is paid on its own.",
  ];
}
