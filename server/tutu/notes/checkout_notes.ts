import { isEmpty } from "../../json/records.ts";
import { at, type Node, objects, text } from "../node.ts";
import type { ParsedResult } from "../parse_result.ts";

const WITH_SEATS = ["car_number", "fare_type", "gender_type"];

/** Tutu takes these only with seats, and drops them without a word otherwise. */
export function unusedChoiceNotes({ tool, arguments: args }: ParsedResult): string[] {
  if (tool !== "create_checkout_link" || !isEmpty(args.seat_numbers ?? "")) return [];
  const unused = WITH_SEATS.filter((name) => !isEmpty(args[name] ?? ""));
  if (unused.length === 0) return [];
  return [
    `With no seat_numbers this link does not carry ${
      unused.join(" or ")
    }: tell the traveller what to pick on ` +
    "Tutu, or pass the seats that they confirmed.",
  ];
}

/** From server 0.51, a trip on separate tickets has a link for each, and a search page where the link usually is. */
export function separateTicketNotes(payload: Node): string[] {
  const tickets = objects(at(payload, "checkout_parts")).filter((part) => text(at(part, "checkout_url")));
  if (tickets.length < 2) return [];
  return [
    `This trip is ${tickets.length} separate tickets and the top checkout_url is only a search page: give each ` +
    "link of checkout_parts, in order, and say that each is paid on its own.",
  ];
}
