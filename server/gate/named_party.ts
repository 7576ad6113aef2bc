import type { Turn } from "./gate_context.ts";
import { readRequest } from "./read_request.ts";

/** How many people the traveller last said are going, children included. */
export function namedParty(turns: readonly Turn[]): number | undefined {
  const party = readRequest(turns).request.parties.at(-1);
  const children = party?.children?.sure ? party.children.count ?? 0 : 0;
  const adults = party?.adults[0] ?? (children > 0 ? 1 : undefined);
  return adults === undefined ? undefined : adults + children;
}
