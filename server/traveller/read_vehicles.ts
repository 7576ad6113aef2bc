import { carrierWithCode } from "../language/lexicon/carriers.ts";
import type { TokenSpan } from "../language/text/find_name.ts";
import { phraseGroups, phraseSet, phraseTable } from "../language/text/phrase_table.ts";
import { placeNamed } from "../language/entities/known_place.ts";
import { readMoney } from "../language/entities/read_money.ts";
import { readCount, readOrdinal } from "../language/entities/read_number.ts";
import {
  readFlightNumber,
  readTrainNumber,
  type VehicleNumber,
  type VehicleReading,
} from "../language/entities/vehicle_number.ts";
import { ofThisTrip } from "./asides/aside_at.ts";
import { withoutCorrected } from "./corrections.ts";
import { stanceOf } from "./stance.ts";
import { type Utterance, wordSet } from "./utterance.ts";

type Kind = "train" | "flight";

export interface VehicleMention extends TokenSpan, VehicleNumber {
  /** Absent after a bare «№». */
  readonly kind?: Kind;
  readonly refused: boolean;
}

/** What stands before a number and says that it is a vehicle's. */
interface Cue {
  readonly first: number;
  readonly kind: Kind | undefined;
  /** «№» or «номер» was there, so even a small or round number is meant. */
  readonly labelled: boolean;
}

const NOUNS = phraseGroups<Kind>({
  train: "поезд~, сапсан~, ласточк~, стриж~, электричк~, экспресс~, скор~, train|trains, sapsan",
  flight: "рейс~, борт~, flight|flights",
});
const LABELS = phraseSet("№, #, номер, номером, под номером, no, no ., number, n");
const MAY_PRECEDE_LABEL = phraseSet(
  "нуж*, хочу|хотим, только|именно|лучше|желательно|либо|кроме|интересует|найди*|посмотри*|покажи*|давай*, состав~|маршрут~, " +
    "only|preferably|want|need|take|service",
);
/** «ночной № 20» leaves out the noun. */
const ADJECTIVE_ENDING = /(?:[ыио]й|[ыио]м|ая|ую)$/;
const NOUN_REACH = 8;
const BEFORE_NUMBER = wordSet(': « " именно только');
const LIST_LINKS = wordSet(", и или либо / or and на не а");
/** «на 16-м поезде»; but «16-го поездом» is a day. */
const AFTER_ORDINAL = phraseSet("поезд|поезде|сапсан|сапсане|экспресс|экспрессе|скором|скорый, train");
/** «На первом поезде» is the earliest one. */
const LAST_IN_ORDER = 3;
const DAY_LINKS = wordSet("- по или и / . ,");
const SHORT_WORDS = wordSet("to at on in of by or is be up no my me we it an as so if do go ну");
/** Codes as they sound, typed in Cyrillic. */
const RUSSIAN_CODES: Readonly<Record<string, string>> = { су: "su", дп: "dp", др: "dp", фв: "fv" };

/** Trains that people know by name, with their numbers in both directions. */
const NAMED_TRAINS = phraseTable<readonly string[]>([
  [["1", "2"], "красн~ стрел~, red arrow"],
  [["53", "54"], "гранд экспресс~, grand express"],
  [["19", "20"], "мегаполис~"],
]);

export function readVehicles(utterance: Utterance): VehicleMention[] {
  let previous: VehicleMention | undefined;
  const numbered = utterance.scan((first) => {
    const isListed = previous && first > previous.next && utterance.skip(LIST_LINKS, previous.next) === first;
    const cue = cueBefore(utterance, first) ??
      (isListed ? { first, kind: previous?.kind, labelled: false } : undefined);
    const flight = readFlight(utterance, first, cue);
    const number = flight ?? readOrdinalTrain(utterance, first) ?? readTrain(utterance, first, cue);
    if (!number) return undefined;
    const refused = stanceOf(utterance, { first: cue?.first ?? first, next: number.next }) === "refused";
    return previous = { first, ...number, kind: flight ? "flight" : cue ? cue.kind : "train", refused };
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
  const own = numbered.filter((mention) => !numbersSomethingElse(utterance, mention));
  return ofThisTrip(utterance, [...withoutCorrected(utterance, own), ...named]);
}

/** «по заявке № 512»: a bare «№» belongs to the noun before it. */
function numbersSomethingElse(utterance: Utterance, mention: VehicleMention): boolean {
  const label = mention.kind === undefined && mention.letters === ""
    ? cueBefore(utterance, mention.first)
    : undefined;
  if (!label) return false;
  const noun = label.first - 1;
  return utterance.isWord(noun) && utterance.isFree(noun) && utterance.text(noun).length > 3 &&
    !ADJECTIVE_ENDING.test(utterance.text(noun)) &&
    !utterance.at(MAY_PRECEDE_LABEL, noun) && !placeNamed(utterance.text(noun)) &&
    utterance.near(NOUNS, mention, NOUN_REACH).length === 0;
}

function cueBefore(utterance: Utterance, index: number): Cue | undefined {
  const start = utterance.skip(BEFORE_NUMBER, index - 1, -1) + 1;
  const label = utterance.before(LABELS, start);
  const noun = utterance.before(NOUNS, label?.first ?? start);
  const cue = noun ?? label;
  return cue && { first: cue.first, kind: noun?.value, labelled: label !== undefined };
}

function readFlight(utterance: Utterance, first: number, cue: Cue | undefined): VehicleReading | undefined {
  const flight = readFlightNumber(utterance.tokens, first);
  const word = utterance.text(first);
  if (!flight || SHORT_WORDS.has(word) || !utterance.isFree(first, flight.next)) return undefined;
  if (isMoney(utterance, flight.next - 1)) return undefined;
  const letters = RUSSIAN_CODES[word] ?? flight.letters;
  const looksLikeCode = /^[a-z]/.test(word) && (cue?.kind === "flight" || flight.digits.length > 2);
  return carrierWithCode(letters) || looksLikeCode ? { ...flight, letters } : undefined;
}

function readOrdinalTrain(utterance: Utterance, first: number): VehicleReading | undefined {
  const { tokens } = utterance;
  // «сто втором»
  const round = utterance.isWord(first) && !readOrdinal(tokens, first) ? readCount(tokens, first) : undefined;
  const ordinal = readOrdinal(tokens, round?.next ?? first);
  if (!ordinal || !utterance.at(AFTER_ORDINAL, ordinal.next) || (round && round.value % 10 !== 0)) {
    return undefined;
  }
  const value = (round?.value ?? 0) + ordinal.value;
  if (utterance.isWord(first) && value <= LAST_IN_ORDER) return undefined;
  const isDay = /(?:го|е|th)$/.test(utterance.text(ordinal.next - 1)) && value <= 31;
  return isDay ? undefined : { digits: String(value), letters: "", next: ordinal.next };
}

function readTrain(utterance: Utterance, first: number, cue: Cue | undefined): VehicleReading | undefined {
  const train = readTrainNumber(utterance.tokens, first);
  const written = utterance.text(first);
  if (!train || written.startsWith("000")) return undefined;
  if (cue?.labelled) return train;
  const [value, isLettered] = [Number(written), train.letters !== ""];
  if (written.length === 3 && written[0] === "0") return train;
  // «102К» is a train; «500р» and the 3000 of «поезд 3000 максимум» are prices.
  if (isMoney(utterance, first)) {
    return isLettered && written.length === 3 && value % 10 !== 0 ? train : undefined;
  }
  if (written.length === 3 && isLettered) return train;
  if (!cue || (value >= 300 && value % 100 === 0)) return undefined;
  const mayBeDay = value <= 31 && (readOrdinal(utterance.tokens, first) || opensDays(utterance, train.next));
  return mayBeDay ? undefined : train;
}

function isMoney(utterance: Utterance, index: number): boolean {
  const money = readMoney(utterance.tokens, index);
  return money !== undefined && (money.currency !== undefined || money.scale > 1);
}

/** «поезд 10-12 мая», «поезд 5, 6 мая» */
function opensDays(utterance: Utterance, next: number): boolean {
  const link = utterance.text(next);
  return link === "числа" || (DAY_LINKS.has(link) && utterance.tokens[next + 1]?.kind === "digits");
}
