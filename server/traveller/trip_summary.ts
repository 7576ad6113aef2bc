import { findPhrases, phraseSet } from "../language/text/phrase_table.ts";
import { readCount } from "../language/entities/read_number.ts";
import type { Party } from "./party/party.ts";
import { EMPTY_REQUEST, extendRequest, type Request } from "./request.ts";
import type { Turn } from "./turn.ts";

/** A larger count is of something other than the people who travel together. */
export const LARGEST_PARTY = 15;

/** What the notes and the checker need to know of the trip. */
export interface TripSummary {
  /** Everyone who is going now, children included. */
  readonly party?: number;
  readonly adults?: number;
  readonly children: number;
  /** Every size of party given in any turn. */
  readonly headcounts: readonly number[];
  readonly rooms: readonly number[];
  /** Every sum named as a budget or a cap, as it was said. */
  readonly budgets: readonly number[];
}

const ROOMS = phraseSet(
  "номера|номеров|rooms, отдельных|двухместных|одноместных|separate номера|номеров|rooms",
);
const readings = new WeakMap<Turn, { before: Request; after: Request }>();

export function tripSummary(turns: readonly Turn[]): TripSummary {
  const requests: Request[] = [];
  for (const turn of turns) {
    const before = requests.at(-1) ?? EMPTY_REQUEST;
    const known = readings.get(turn);
    const after = known?.before === before ? known.after : extendRequest(
      before,
      turn.text,
      [turn.today.date],
      new Set(turn.asked.includes("adults") ? ["guests"] : []),
    );
    readings.set(turn, { before, after });
    requests.push(after);
  }
  const rooms = (requests.at(-1)?.messages ?? []).flatMap(({ utterance: { tokens } }) =>
    findPhrases(ROOMS, tokens).flatMap(({ first }) => readCount(tokens, first - 1)?.value ?? [])
  );
  return {
    ...sizeOf(requests.at(-1)?.parties.at(-1)),
    headcounts: [
      ...new Set(requests.flatMap(({ parties }) => parties.flatMap((one) => sizeOf(one).party ?? []))),
    ],
    rooms: [...new Set(rooms)],
    budgets: [...new Set(requests.flatMap(({ prices }) => prices.flatMap(({ amount }) => amount || [])))],
  };
}

function sizeOf(party: Party | undefined): Pick<TripSummary, "party" | "adults" | "children"> {
  const children = party?.children?.sure ? party.children.count ?? 0 : 0;
  const adults = party?.adults[0] ?? (children > 0 ? 1 : undefined);
  return adults === undefined ? { children } : { party: adults + children, adults, children };
}
