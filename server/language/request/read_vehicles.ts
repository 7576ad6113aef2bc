import { carrierWithCode } from "../carriers.ts";
import type { TokenSpan } from "../find_name.ts";
import { phraseGroups, phraseTable } from "../phrase_table.ts";
import { readMoney } from "../read_money.ts";
import { readOrdinal } from "../read_number.ts";
import { readFlightNumber, readTrainNumber, type VehicleNumber } from "../vehicle_number.ts";
import { withoutCorrected } from "./corrections.ts";
import { stanceOf } from "./stance.ts";
import { type Utterance, wordSet } from "./utterance.ts";

export interface VehicleMention extends TokenSpan, VehicleNumber {
  /** Absent after a bare «№». */
  readonly kind?: "train" | "flight";
  readonly refused: boolean;
}

type Kind = "train" | "flight" | "either";

const CUES = phraseGroups<Kind>({
  train: "поезд~, сапсан~, ласточк~, стриж~, электричк~, экспресс~, скор~, train|trains, sapsan",
  flight: "рейс~, борт~, flight|flights",
  either: "№, #, номер~, no, number, n",
});
const BEFORE_NUMBER = wordSet('№ # номер номером под no number n . : - « " именно только');
const LIST_LINKS = wordSet(", и или либо / or and на не а");

/** Trains that people know by name, with their numbers in both directions. */
const NAMED_TRAINS = phraseTable<readonly string[]>([
  [["1", "2"], "красн~ стрел~, red arrow"],
  [["53", "54"], "гранд экспресс~, grand express"],
  [["19", "20"], "мегаполис~"],
  [["25", "26"], "смен~ бетанкур~"],
]);

export function readVehicles(utterance: Utterance): VehicleMention[] {
  let previous: VehicleMention | undefined;
  const numbered = utterance.scan((first) => {
    const listed = previous && first > previous.next && utterance.skip(LIST_LINKS, previous.next) === first;
    const mention = readVehicle(utterance, first, listed ? previous : undefined);
    if (mention) previous = mention;
    return mention;
  });
  const named = utterance.find(NAMED_TRAINS).flatMap(({ first, next, value }) =>
    value.map((digits): VehicleMention => ({
      first,
      next,
      kind: "train",
      digits,
      letters: "",
      refused: false,
    }))
  );
  return [...withoutCorrected(utterance, numbered), ...named];
}

function readVehicle(
  utterance: Utterance,
  first: number,
  listedAfter?: VehicleMention,
): VehicleMention | undefined {
  const { tokens } = utterance;
  const start = utterance.skip(BEFORE_NUMBER, first - 1, -1) + 1;
  const cue = utterance.before(CUES, start) ?? (start < first ? utterance.before(CUES, first) : undefined);
  const found = (number: VehicleNumber & { next: number }, kind: Kind | undefined): VehicleMention => ({
    first,
    ...number,
    kind: kind === "either" ? undefined : kind,
    refused: stanceOf(utterance, { first: cue?.first ?? first, next: number.next }) === "refused",
  });

  const flight = readFlightNumber(tokens, first);
  if (flight && utterance.isFree(first, flight.next) && !isMoney(utterance, flight.next - 1)) {
    const isLatinCode = /^[a-z\d]/.test(utterance.text(first)) && !ENGLISH_WORDS.has(flight.letters);
    const isCode = carrierWithCode(flight.letters) !== undefined || RUSSIAN_CODES.has(utterance.text(first));
    const isLikely = isLatinCode && utterance.isWord(first) &&
      (cue?.value === "flight" || flight.digits.length > 2);
    if (isCode || isLikely) {
      return found(
        { ...flight, letters: RUSSIAN_CODES.get(utterance.text(first)) ?? flight.letters },
        "flight",
      );
    }
  }

  const ordinal = readOrdinal(tokens, first);
  if (ordinal && tokens[first]?.kind === "digits" && utterance.at(CUES, ordinal.next)?.value === "train") {
    const isDay = /го$/.test(utterance.text(ordinal.next - 1)) || /ом$/.test(utterance.text(ordinal.next));
    if (!isDay) return found({ digits: String(ordinal.value), letters: "", next: ordinal.next }, "train");
  }
  const train = readTrainNumber(tokens, first);
  if (!train) return undefined;
  const written = utterance.text(first);
  const isWhole = train.letters === ""
    ? !isMoney(utterance, first) && !ordinal
    : written.length === 3 || !isMoney(utterance, first);
  if (
    cue && isWhole &&
    (start < first || written.length > 2 || train.letters !== "" || standsAlone(utterance, train.next))
  ) {
    return found(train, cue.value);
  }
  if (listedAfter && isWhole && written.length > 2) return found(train, listedAfter.kind);
  const looksLikeTrain = written.length === 3 &&
    (written[0] === "0" || (train.letters !== "" && !isMoney(utterance, first)));
  return looksLikeTrain && !written.startsWith("000") ? found(train, "train") : undefined;
}

const ENGLISH_WORDS = wordSet("to at on in of by or is be up no my me we it an as so if do go");

/** Codes as they sound, typed in Cyrillic. */
const RUSSIAN_CODES: ReadonlyMap<string, string> = new Map([["су", "su"], ["дп", "dp"], ["др", "dp"], [
  "фв",
  "fv",
]]);

function isMoney(utterance: Utterance, index: number): boolean {
  const money = readMoney(utterance.tokens, index);
  return money !== undefined && (money.currency !== undefined || money.scale > 1);
}

/** Not the start of a range of days, as in «поезд 10-12 мая». */
function standsAlone(utterance: Utterance, next: number): boolean {
  return !["-", "по", "или", "и", "/", ".", "числа"].includes(utterance.text(next)) &&
    !(utterance.text(next) === "," && !utterance.isFree(next + 1) && !utterance.isWord(next + 1));
}
