import { dataOf, type Datum } from "../evidence/datum.ts";
import type { Basis } from "../mentions/read_basis.ts";

const FAMILY_SIZES = [2, 3, 4, 5];
const GUESTS_IN_A_ROOM = 2;
const BERTHS: Readonly<Record<string, number>> = { COMPARTMENT: 4, LUX: 2 };

/**
 * The factors that turn Tutu's price into one for what the answer says it covers. 1 is the price as it stands.
 * `parties` are the numbers of travellers that the conversation speaks of.
 */
export function priceFactors(price: Datum, basis: Basis, parties: readonly number[]): number[] {
  const factors = partyFactors(price, basis, parties);
  const berths = basis.compartment && price.covers === "seat" && BERTHS[price.fare?.category ?? ""];
  if (berths) return [...factors, berths];
  // A suburban fare is the same both ways, so twice the fare is a fair total with no search for the way back.
  return basis.returning && price.subject.domain === "etrain"
    ? [...factors, ...factors.map((factor) => factor * 2)]
    : factors;
}

function partyFactors(price: Datum, basis: Basis, parties: readonly number[]): number[] {
  const { covers, party = 1 } = price;
  if (covers === undefined) return extraFactors(price, parties);
  if (covers === "stay") {
    const nightly = stayFactors(price, basis);
    // «За одного» on a stay for one, and «каждый» said of hotels, leave the price as it is.
    if (basis.person) return nightly.map((factor) => party > 1 ? factor / party : factor);
    // The price found for a larger party may be for several rooms already.
    const rooms = [...basis.rooms ?? [1], ...basis.rooms && party > GUESTS_IN_A_ROOM ? [1] : []];
    return rooms.flatMap((count) => nightly.map((factor) => factor * count));
  }
  const size = covers === "seat" ? 1 : party;
  if (basis.person && basis.party === undefined) return [1 / size];
  // «За всех» says that there is a party, whose size the traveller may have given in words that we do not count.
  const sizes = basis.party === 0 && party === 1 ? [...parties, ...FAMILY_SIZES] : [party, ...parties];
  const groups = basis.party ? [basis.party] : [...new Set(sizes)].filter((count) => count > 1);
  if (size > 1 && basis.party) return [...new Set([1, basis.party / size])];
  if (size > 1) return basis.party === 0 || basis.total ? [1] : [1, 1 / size];
  return basis.party !== undefined && groups.length > 0 ? groups : [1, ...groups];
}

/** A stay of another length is priced by the night. */
function stayFactors({ nights }: Datum, basis: Basis): number[] {
  if (nights === undefined) return [1];
  if (basis.night) return [1 / nights];
  if (basis.nights) return [basis.nights / nights];
  if (basis.times) return [1, basis.times / nights, 1 / nights];
  return basis.stay || basis.total ? [1] : [1, 1 / nights];
}

/** A charge in a hotel's rules, such as breakfast, may be for each guest and for each night. */
function extraFactors({ subject }: Datum, parties: readonly number[]): number[] {
  const stay = dataOf(subject, "price").find(({ covers }) => covers === "stay");
  if (!stay) return [1];
  return [
    ...new Set([1, stay.party ?? 1, ...parties].flatMap((guests) => [guests, guests * (stay.nights ?? 1)])),
  ];
}

/** The factors of the usual mistakes: a whole stay times its nights, a party's total times its travellers. */
export function mistakenFactors({ covers, party = 1, nights = 1 }: Datum): number[] {
  const factors = covers === "stay" ? [nights, party, nights * party] : covers === "party" ? [party] : [];
  return factors.filter((factor) => factor > 1);
}
