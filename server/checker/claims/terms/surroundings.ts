import type { Term } from "./term.ts";

const FROM_CENTRE = /([\d.]+) (к?м) от центра/;
const FARTHEST_CENTRAL_KM = 3;

/** A search gives a hotel's distance from the centre and sometimes from the metro, and nothing else of its place. */
export const SURROUNDINGS: readonly Term[] = [{
  name: "central",
  of: ["hotel"],
  ofOffer: true,
  usualIn: ["hotel"],
  words: { yes: "в самом? центре, в двух шагах от центра, рядом с центром, in the very|city? centre|center" },
  says(offer) {
    const address = offer.kind === "hotel" ? offer.address : undefined;
    const [, amount, unit] = FROM_CENTRE.exec(address?.value ?? "") ?? [];
    if (!address || !unit) return undefined;
    const km = Number(amount) / (unit.length === 1 ? 1000 : 1);
    return { pointer: address.pointer, holds: km > FARTHEST_CENTRAL_KM ? false : km < 1 || undefined };
  },
  examples: { "Отель в самом центре": true, "если хотите жить в центре": undefined },
}, {
  name: "metro",
  of: ["hotel"],
  ofOffer: true,
  words: {
    yes:
      "у|возле|около|от метро, рядом с? метро, метро рядом|близко|поблизости, next|close to the? metro, near the? metro",
  },
}, {
  name: "seaside",
  of: ["hotel"],
  ofOffer: true,
  words: {
    yes: "у|возле самого? моря|пляжа, на берегу, рядом с морем|пляжем, море рядом, перв~ берегов~? лини~, " +
      "минут~|шаг~|метр~|м _? _? от|до моря|пляжа, beachfront, by the sea",
  },
  examples: { "в пяти минутах от моря": true },
}];
