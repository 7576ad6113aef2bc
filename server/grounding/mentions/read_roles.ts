import { findPhrases, type PhraseTable } from "../../language/phrase_table.ts";
import { textAt } from "../../language/tokenize.ts";
import { CELL_MARK, LABEL_MARK } from "../answer/table_rows.ts";
import type { Words } from "../answer/words.ts";
import type { Role } from "../evidence/datum.ts";
import { IN_TIME, LEGS, MOVEMENT, STAY_ENDS, WEIGHT_ROLES } from "./cue_words.ts";
import type { Mention } from "./mention.ts";
import type { Span } from "./parts.ts";

const ARROWS: ReadonlySet<string> = new Set([
  "-",
  "→",
  "➔",
  "➝",
  "➡",
  "⟶",
  "⇒",
  "➜",
  ">",
  "до",
  "по",
  "to",
  "until",
]);
const FROM: ReadonlySet<string> = new Set(["с", "со", "из", "от", "from"]);
const INTO: ReadonlySet<string> = new Set(["на", "в", "во", "до", "to", "into", "at", "in"]);
const STATION_NOUNS = /^(?:станци|аэропорт|автовокзал|вокзал|[«"“„])/;

interface Scene {
  readonly words: Words;
  readonly mentions: readonly Mention[];
  readonly parts: readonly Span[];
  /** The role of the city named at a word, for cues such as «в Москве в 05:00». */
  readonly cityRole: (index: number) => Role | undefined;
  /** The request or the line above speaks of arriving, so a time with no cue may be an arrival. */
  readonly aboutArrival: boolean;
}

/** Tells departures from arrivals and cabin bags from checked ones. A value with no cue keeps no role. */
export function readRoles(scene: Scene): Mention[] {
  const ranged = withRanges(scene);
  const timed = ranged.map((mention) =>
    mention.kind === "time" && !mention.role ? { ...mention, role: timeRole(scene, mention) } : mention
  );
  const hasLegs = findPhrases(LEGS, scene.words).length > 0;
  return timed.map((read) => {
    const isMoment = read.kind === "time" || read.kind === "date";
    const leg = isMoment || read.kind === "duration"
      ? (hasLegs ? legOf(scene, read) : undefined) ?? legOfNumber(scene, read)
      : undefined;
    const mention = isMoment || leg !== undefined
      ? { ...read, leg, stayRole: stayRole(scene, read) ?? titleCue(scene, read, STAY_ENDS) }
      : read;
    if (mention.role) return mention;
    if (mention.kind === "date") {
      return { ...mention, role: dateRole(scene, mention, timed), time: timeOf(scene, mention) };
    }
    if (mention.kind === "station") return { ...mention, role: stationRole(scene, mention) };
    if (mention.kind === "baggage") return { ...mention, role: nearestCue(scene, mention, WEIGHT_ROLES) };
    return mention;
  });
}

/** «22:15 → 05:00», «с 1 по 3 сентября», «22:15 (Ладожский) → 05:00». */
function withRanges({ words, mentions }: Scene): Mention[] {
  const ranged = [...mentions];
  for (const kind of ["time", "date"]) {
    const places = mentions.flatMap((mention, at) => mention.kind === kind ? [at] : []);
    for (let pair = 0; pair + 1 < places.length; pair++) {
      const [low, high] = [ranged[places[pair]!]!, ranged[places[pair + 1]!]!];
      const between = words.slice(low.next, high.first);
      const direct = between.length <= 2 && between.length > 0 &&
        between.every(({ text }) => ARROWS.has(text));
      const arrowed = between.length <= 14 && between.some(({ text }) => "→➔➝➡⟶➜".includes(text)) &&
        !between.some(({ text }) => text === CELL_MARK || text === ";") &&
        !mentions.slice(places[pair], places[pair + 1]).some((other) =>
          other.kind === "price" || other.kind === "number"
        );
      if (!direct && !arrowed) continue;
      ranged[places[pair]!] = { ...low, role: "departure", range: "low" };
      ranged[places[++pair]!] = { ...high, role: "arrival", range: "high" };
    }
  }
  return ranged;
}

/** The last cue before the value in its own part of the sentence, or else the first one after it there. */
export function nearestCue<T>(
  { words, mentions, parts }: Pick<Scene, "words" | "mentions" | "parts">,
  mention: Mention,
  table: PhraseTable<T>,
): T | undefined {
  const part = parts[mention.first]!;
  // A remark in brackets does not part a verb from its time: «вылетает из Внукова (терминал A) в 08:55».
  const remark = textAt(words, part.first - 1) === ")"
    ? words.findLastIndex(({ text }, at) => at < part.first && text === "(")
    : -1;
  // Nor does a comma, when the time is all that follows it: «приходит на Восточный, в 06:07».
  const isAfterthought = part.first > 0 && textAt(words, part.first - 1) === "," &&
    mention.first === part.first + 1 &&
    ["в", "at"].includes(textAt(words, part.first)) &&
    words.slice(mention.next, part.next).every(({ kind }) => kind === "mark");
  const opening = remark > 0
    ? parts[remark - 1]!.first
    : isAfterthought
    ? parts[part.first - 2]?.first ?? 0
    : part.first;
  const peers = mentions.filter(({ kind }) => kind === mention.kind);
  const start = Math.max(opening, peers.findLast(({ next }) => next <= mention.first)?.next ?? 0);
  const following = peers.find(({ first }) => first >= mention.next && first < part.next);
  const before = findPhrases(table, words, start, mention.first);
  // A header such as «Вылет / прилёт» names both roles and so gives neither.
  if (new Set(before.filter(({ first }) => words[first]!.label).map(({ value }) => value)).size > 1) {
    return undefined;
  }
  const after = findPhrases(
    table,
    words,
    mention.next,
    following ? Math.min(following.first, mention.next + 1) : part.next,
  );
  // In «в 23:00 выехали — в 07:00 на месте» each cue follows its value.
  const trailsEarlier = before.at(-1)?.first === start && start > opening && after.length > 0;
  return (trailsEarlier ? after[0] : before.at(-1) ?? after[0])?.value;
}

/** The one direction named in the value's own part, or in a sentence that opens with it. */
function legOf({ words, parts }: Scene, { first }: Mention): number | undefined {
  const all = findPhrases(LEGS, words);
  const own = all.filter((cue) => parts[cue.first] === parts[first] && cue.first < first);
  const isSole = all.filter((cue) => parts[cue.first] === parts[first]).length === 1;
  const cue = own.length === 1 && isSole
    ? own[0]
    : all.length === 1 && all[0]!.first <= 1
    ? all[0]
    : undefined;
  return cue?.value === "there" ? 0 : cue?.value === "back" ? 1 : undefined;
}

/** A time just after a flight's number is of that flight, and not of the flight back. */
function legOfNumber({ words, mentions }: Scene, { kind, first }: Mention): number | undefined {
  const number = mentions.findLast((other) => other.kind === "number" && other.next <= first);
  if (
    kind !== "time" || !number ||
    words.slice(number.next, first).some((word) => word.kind === "word" && word.text !== "в")
  ) return undefined;
  const legs = new Set(number.data!.map(({ leg }) => leg));
  return legs.size === 1 &&
      mentions.filter((other) => other.kind === kind && other.first > number.first && other.first < first)
          .length < 2
    ? [...legs][0]
    : undefined;
}

/** Only a cue just before the value counts: «с 14:00 до 23:00» after «заезд» are both about checking in. */
function stayRole({ words, parts }: Scene, { first, kind, range, role }: Mention): Role | undefined {
  const cues = findPhrases(STAY_ENDS, words, Math.max(parts[first]!.first, first - 6), first);
  if (range) return kind === "date" ? role : undefined;
  const cue = cues.at(-1);
  const isPaired = cues.length > 1 && cue!.first - cues.at(-2)!.next <= 1;
  return cue && !isPaired && first - cue.next <= 3 &&
      !/^(?:до|после|перед)$/.test(textAt(words, cue.first - 1))
    ? cue.value
    : undefined;
}

/** The cue that a line or a cell is titled with, as in «Прибытие: 26 августа, 05:42», if it has one value of the kind. */
function titleCue<T>({ words, mentions }: Scene, mention: Mention, table: PhraseTable<T>): T | undefined {
  const start = words.findLastIndex(({ text }, at) => at < mention.first && text === CELL_MARK) + 1;
  const end = words.findIndex(({ text }, at) => at > mention.first && text === CELL_MARK);
  const next = end < 0 ? words.length : end;
  const cues = findPhrases(table, words, start, next);
  const isOnly =
    mentions.filter(({ kind, first }) => kind === mention.kind && first >= start && first < next).length ===
      1;
  const isTitle = cues.length === 1 && cues[0]!.first - start <= 1 &&
    [":", "-", LABEL_MARK].includes(textAt(words, cues[0]!.next));
  return isOnly && isTitle ? cues[0]!.value : undefined;
}

function timeRole(scene: Scene, mention: Mention): Role | undefined {
  const { words, parts, mentions } = scene;
  const part = parts[mention.first]!;
  const cue = nearestCue(scene, mention, MOVEMENT) ?? titleCue(scene, mention, MOVEMENT);
  if (cue) return cue;
  if (
    mentions.some((other) =>
      other.kind === "time" && other.first !== mention.first && parts[other.first] === part
    )
  ) return undefined;
  for (let index = mention.first - 1; index > part.first; index--) {
    const role = scene.cityRole(index);
    const preposition = textAt(words, index - 1);
    if (role === "departure" && FROM.has(preposition)) return role;
    const isThere = ["в", "во", "in"].includes(preposition) &&
      (words[index]!.label || textAt(words, index).endsWith("е") || /[ая]х$/.test(textAt(words, index)));
    if (role === "arrival" && isThere) return role;
  }
  // «Выезд в 16:20, на Ладожском в 00:30».
  const isAtPlace = mentions.some(({ kind, first, next }) =>
    (kind === "station" || kind === "city") && next === mention.first - 1 && parts[first] === part &&
    ["в", "на"].includes(textAt(words, first - 1)) && /(?:ом|е)$/.test(textAt(words, first))
  );
  if (isAtPlace && findPhrases(MOVEMENT, words, 0, part.first).at(-1)?.value === "departure") {
    return "arrival";
  }
  return isListedTime(scene, mention) ? "departure" : undefined;
}

/** An offer listed with one time and a price, as in «025А — 23:05, от 1 302 ₽», is listed by its departure. */
function isListedTime({ words, mentions, aboutArrival }: Scene, time: Mention): boolean {
  const count = (kind: string): number => mentions.filter((other) => other.kind === kind).length;
  const name = mentions.findLast(({ kind, next }) =>
    ["number", "carrier", "vehicle"].includes(kind) && next <= time.first
  );
  const isBeside = name !== undefined &&
    words.slice(name.next, time.first).every(({ kind, text }) =>
      kind === "mark" || text === "в" || text === "at"
    );
  return isBeside && !aboutArrival && count("time") <= count("price") && !speaksOfArrival(words);
}

export function speaksOfArrival(words: Words): boolean {
  return findPhrases(MOVEMENT, words).some(({ value }) => value === "arrival") ||
    findPhrases(IN_TIME, words).length > 0;
}

function dateRole(scene: Scene, date: Mention, mentions: readonly Mention[]): Role | undefined {
  const { words, parts } = scene;
  if (isNightBefore(words, date)) return undefined;
  const gapTo = (time: Mention): Words =>
    time.first >= date.next ? words.slice(date.next, time.first) : words.slice(time.next, date.first);
  const beside = mentions.filter((other) =>
    other.kind === "time" && gapTo(other).length <= 2 &&
    gapTo(other).every(({ text }) =>
      ["в", "at", "on", "(", "уже"].includes(text) || (",:".includes(text) && other.first >= date.next)
    )
  );
  const time = beside.find((other) => other.first >= date.next) ?? beside[0];
  if (time?.role && !(time.range === "high" && textAt(words, date.first - 1) !== "(")) return time.role;
  const part = parts[date.first]!;
  const preposition = textAt(words, date.first - 1);
  const cues = findPhrases(MOVEMENT, words, part.first, date.first);
  if (["на", "for"].includes(preposition)) {
    return cues.length === 0 ? "departure" : undefined;
  }
  if (
    cues.length === 0 && mentions.some(({ kind, next }) => kind === "number" && next === date.first) &&
    !speaksOfArrival(words.slice(date.next, part.next))
  ) return "departure";
  const isHeader = preposition === LABEL_MARK && cues.length === 1;
  const cue = cues.at(-1);
  return cue && (isHeader || (!words[cue.first]!.label && date.first - cue.next <= 6))
    ? cue.value
    : undefined;
}

/** «В ночь на 26 августа» is a night that starts the day before. */
function isNightBefore(words: Words, { first }: Mention): boolean {
  return textAt(words, first - 1) === "на" && /^(?:ноч|\d)/.test(textAt(words, first - 2));
}

function timeOf({ words, mentions }: Scene, date: Mention): number | undefined {
  const isLinked = ["в", "at"].includes(textAt(words, date.next)) && !isNightBefore(words, date);
  const time = mentions.find(({ kind, first }) => kind === "time" && first === date.next + 1);
  return isLinked ? time?.value : undefined;
}

function stationRole(scene: Scene, station: Mention): Role | undefined {
  const { words, parts } = scene;
  let index = station.first - 1;
  while (station.first - index <= 3 && STATION_NOUNS.test(textAt(words, index))) index--;
  if (FROM.has(textAt(words, index))) return "departure";
  const cue = findPhrases(MOVEMENT, words, parts[station.first]!.first, station.first).at(-1);
  return INTO.has(textAt(words, index)) && cue?.value === "arrival" ? "arrival" : undefined;
}
