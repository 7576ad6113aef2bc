import type { Leg, Offer } from "../../../tutu/offer.ts";
import { RIDES, type Stance, type Term } from "./term.ts";

/** Only a search lists an offer's rides. Where the two ways of a round trip differ, the words may be of either. */
function ofLegs(fits: (leg: Leg) => boolean | undefined): (offer: Offer) => Stance | undefined {
  return (offer) => {
    if (offer.kind !== "transport" || (offer.origin !== "search" && offer.origin !== "plan")) {
      return undefined;
    }
    const verdicts = new Set(offer.legs.map(fits));
    return { pointer: offer.pointer, holds: verdicts.size === 1 ? [...verdicts][0] : undefined };
  };
}

function keepsStation({ segments }: Leg): boolean | undefined {
  const changes = segments.slice(1).map(({ from }, at) => [segments[at]!.to?.code, from?.code]);
  return changes.length === 0 || changes.flat().includes(undefined)
    ? undefined
    : changes.every(([to, from]) => to === from);
}

const ROUTE = { of: RIDES, usualIn: RIDES, kind: "route", picks: true, ofOffer: true } as const;

export const ROUTES: readonly Term[] = [{
  ...ROUTE,
  name: "direct",
  says: ofLegs(({ segments }) => segments.length < 2),
  words: {
    yes:
      "прямой, прямая, прямые, прямым, прямых, прямом, прямого, напрямую, беспересадочн*, беспосадочн*, без пересадок|пересадки|стыковок, " +
      "без смены самолета, пересадок|пересадки _? нет, direct, nonstop, non stop",
    no: "с пересадкой|пересадками|стыковкой, стыковочн~, with a layover|connection|change|stop",
    other: "прям~ ссылк~, direct link",
  },
  examples: {
    "Оба рейса прямые": true,
    "но с пересадкой в Пулково": false,
    "Есть ли прямые рейсы, не знаю": undefined,
  },
}, {
  ...ROUTE,
  name: "one_change",
  says: ofLegs(({ segments }) => segments.length === 2),
  words: { yes: "одн~|1 пересадк~, one stop|change|layover|connection" },
}, {
  ...ROUTE,
  name: "two_changes",
  says: ofLegs(({ segments }) => segments.length === 3),
  words: { yes: "две|двумя|2 пересадк~, two stops|changes|layovers|connections" },
}, {
  ...ROUTE,
  name: "same_terminal",
  of: ["avia"],
  usualIn: [],
  says(offer) {
    const ends = offer.kind === "transport"
      ? offer.legs.flatMap(({ segments }) =>
        segments.slice(1).map(({ from }, at) => [segments[at]!.to?.terminal, from?.terminal])
      )
      : [];
    return ends.length > 0 && !ends.flat().includes(undefined)
      ? { pointer: offer.pointer, holds: ends.every(([to, from]) => to === from) }
      : undefined;
  },
  words: {
    yes:
      "в одном|том же? терминале, без смены терминала, менять терминал не нужно|придется, no terminal change",
  },
}, {
  ...ROUTE,
  name: "same_station",
  says: ofLegs(keepsStation),
  words: {
    yes:
      "без смены аэропорта|вокзала, пересадк~ на|в том же вокзале|аэропорту, менять аэропорт|вокзал не нужно|придется",
    no: "со сменой аэропорта|вокзала",
  },
}];
