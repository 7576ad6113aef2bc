/** Whom a superlative praises, and which of its sentence's words narrow it. */
import type { Found } from "../../../language/text/pattern.ts";
import { anyOf, readBefore } from "../../../language/text/readers.ts";
import { DOMAIN_NOUN } from "../../binding/turning_away.ts";
import type { Subject } from "../../evidence/datum.ts";
import { hasCue } from "../../match/cues.ts";
import { overlap, type Span } from "../../match/mention.ts";
import type { Court } from "../claim.ts";
import type { Said, Shown } from "../discourse/discourse.ts";
import { referentsOf } from "../discourse/referents.ts";
import type { Phrase } from "../terms/reading/phrases.ts";
import { has } from "../terms/reading/site.ts";
import { isIdleBeside, phraseIn, termsIn } from "../terms/reading/terms_in.ts";
import { alternativeTo } from "./measures.ts";
import { endsMeant, type Praise, praisesIn } from "./qualities.ts";

const NOT_ABSOLUTE = anyOf(
  "не, как, of the, включая, даже, including|even the?, один|одна|одно|одним|одной|одного из, из, почти, чуть|едва ли не, в числе, среди, после, чем, дороже, дешевле, быстрее, " +
    "два, две, три, четыре, пять, not|isnt|arent|hardly the?, far from the, one of the, among the, almost|nearly the, " +
    "second|third|next -?, than the, after the, two, three, four, five",
);
/** «Дороже самого дешёвого» and «самые дешёвые» refer to the best and praise no one offer. */
const REFERRING = anyOf("самого, самой, самых, самыми, самые, самом, самому");
const DECLINED = anyOf(
  "не назов*|назвать|является|будет|подойд*|подход*|брал*|советую|рекомендую, wouldnt take|recommend",
);
const OF_FARES = anyOf(
  "тариф~, номер~, мест~, пар~, полк~, класс~, вагон~, категори~, связк~, сочетани~, день, дни, дат~, day, date, fare, room, rate, seat*, berth*, pair, class, car",
);
const NEUTRAL = anyOf(
  "среди, among, мест, двоих, троих, четверых, вариант~, предложени~, способ~, здесь, сейчас, сегодня, получ*, выход*, оказ*, обойд*, доед*, добра*, ехать, лететь, всем, всей, пассажир*, гост*, " +
    "четырех, пяти, пары, тройки, четверки, пятерки, найденн*, просмотренн*, перевозчик*, дату, день, дня, выдаче, поиске, подборке, списке, таблице, городе, маршруте, дороге, пути, я, мой, наш, " +
    "советую, рекомендую, берите, бы, взял*, выбрал*, заодно, притом, при этом, option, one, choice, way, whole, search, overall, two, three, four, five, them, here, found",
);
const NARROWING = anyOf(
  "из, среди, для, с, со, без, по, при, до, после, к, если, of, among, for, with, after, before, if",
);
const AMONG = anyOf("из, среди, of, among");
const CHOOSING = anyOf("взял*, выбрал*, берите, возьмите, выбирайте, советую, на, take|pick|choose the");
const TICKET = anyOf("билет~, ticket");
const IT_IS = anyOf("это, -");
const WITH = anyOf("с");
const PRONOUN = anyOf("он, она, него, нее, it");
const VERB = /(?:[еиюя]т|[еи]те|ть|ся)$/;
const LEADS_ON = anyOf("-, :, - это|у|в, is|was the?");

const THAT = anyOf("где, куда, котор~, that, which");

export function isAsserted(praise: Found<Praise>, phrase: Phrase, { sentence, shown }: Said): boolean {
  const { words } = sentence;
  const isTicket = hasCue(TICKET, words, { first: praise.next, next: praise.next + 2 });
  const isFare = isTicket ||
    termsIn(sentence).some(({ term, word }) => word.first === praise.next && !term.picks);
  const names = shown.filter(({ named }) => named);
  const isItsTicket = !IT_IS(words, praise.first - 1) &&
    (names.length === 0 ? isTicket : isFare && names.some(({ next }) => next <= praise.first));
  const isOfFares = praise.value.measure === "price" &&
    (isItsTicket || hasCue(OF_FARES, words, { first: praise.next, next: praise.next + 2 }));
  const isOwn = WITH(words, praise.first - 1) && PRONOUN(words, phrase.first);
  return !isIdleBeside(praise, sentence) && !isOfFares && Boolean(isOwn ?? !REFERRING(words, praise.first)) &&
    !readBefore(NOT_ABSOLUTE, words, praise.first) &&
    !hasCue(DECLINED, words, { first: praise.next, next: phrase.next });
}

/** The offers that it names or has in hand. `undefined` where it describes them instead: «дешевле всего автобус». */
export function praisedIn(
  praise: Found<Praise>,
  phrase: Phrase,
  said: Said,
  court: Court,
): readonly Subject[] | undefined {
  const { words, mentions } = said.sentence;
  const isValued = mentions.some(({ kind }) => kind === "time" || kind === "price");
  const named = namedBy(phrase, said);
  if (named.length > 0) {
    // A name that is repeated stands for the same offers each time.
    const once = named.filter((one, at) => !named.slice(0, at).some((other) => isRepeat(one, other)));
    return once.flatMap(({ subjects, namesakes }) =>
      isValued ? subjects : namesakes.filter(alternativeTo(subjects, court))
    );
  }
  if (describesWinner(praise, phrase, said) || leadsToNoName(phrase, said)) return undefined;
  const { each, by } = referentsOf(said, { first: phrase.first, next: praise.first + 1 }, () => true, court);
  if (by === "list") return each[0]!.subjects;
  // «Самый дешёвый приходит ночью» and «возьмите самый ранний» only refer to an offer.
  const isSubject = praise.first === 0 && !praise.value.adverb && by === "context" &&
    words.slice(praise.next, phrase.next).some(({ text }) => VERB.test(text));
  const onlyRefers = isSubject || readBefore(CHOOSING, words, praise.first, 2) !== undefined;
  return by === "guess" || by === "all" || onlyRefers ? [] : each.flatMap(({ subjects }) => subjects);
}

/** «Дешевле всего автобус», «быстрее всего, конечно, самолёт». */
function describesWinner(
  { value, first, next }: Found<Praise>,
  phrase: Phrase,
  { sentence: { words } }: Said,
): boolean {
  return value.adverb && (has(phrase.items, "term") || hasCue(DOMAIN_NOUN, words, phrase) ||
    (first === 0 && phrase.next === next && words[next]?.text === ","));
}

function isRepeat(one: Shown, other: Shown): boolean {
  return (["subjects", "namesakes"] as const).every((key) =>
    one[key].length === other[key].length && one[key].every((subject, at) => subject === other[key][at])
  );
}

/** The offer that the phrase leads to, as in «самый дешёвый у „Аэрофлота“ — SU-1192», or else those in it. */
function namedBy(phrase: Span, { sentence: { words }, shown }: Said): Shown[] {
  const own = shown.filter(({ compared, named }) => !compared && named);
  const inPhrase = own.filter((one) => overlap(one, phrase));
  const opensSentence = !own.some(({ first }) => first < phrase.first) || words[phrase.next]?.text === "-";
  const isLedTo = ({ first, next, compared }: Shown): boolean =>
    !compared && next > phrase.next &&
    (inPhrase.length === 0 || (first > phrase.next && first <= phrase.next + 3));
  const led = opensSentence && LEADS_ON(words, phrase.next) ? shown.find(isLedTo) : undefined;
  return led ? [led] : inPhrase;
}

function leadsToNoName(phrase: Span, { sentence: { words }, block, shown }: Said): boolean {
  return LEADS_ON(words, phrase.next) !== undefined && block.form !== "heading" &&
    phrase.next + 1 < words.length &&
    !shown.some(({ named, compared }) => named && !compared) && !hasCue(PRONOUN, words, phrase);
}

/** Each word that may narrow it: those of its phrase but the offer's name, of a lead-in, and of a «который» after it. */
export function scopeWords(praise: Span, phrase: Phrase, { sentence, shown }: Said): Span[] {
  const { words, mentions } = sentence;
  const names = shown.filter(({ named }) => named);
  const given = [...names, ...mentions.filter(({ kind, bound }) => kind === "price" && !bound)];
  const isLedIn = !hasCue(PRONOUN, words, phrase) && !given.some(({ first }) => first < phrase.first) &&
    phrase.first > 0 &&
    !praisesIn(sentence).some(({ first, value }) => first < phrase.first && value.degree === "superlative");
  const joints = phrase.items.filter(({ kind, first }) =>
    kind === "and" && !termsIn(sentence).some(({ word }) => word.next === first)
  );
  const first = isLedIn ? 0 : joints.findLast(({ next }) => next <= praise.first)?.next ?? phrase.first;
  const next = THAT(words, phrase.next + 1)
    ? words.length
    : joints.find((joint) => joint.first >= praise.next)?.first ?? phrase.next;
  const isScope = (name: Shown): boolean =>
    name.first >= praise.next && (names.some((other) => other.next > next) || isItsNoun(name));
  // «Самый дешёвый „Сапсан“».
  const isItsNoun = ({ first, namesakes }: Shown): boolean =>
    namesakes.length > 1 && words.slice(praise.next, first).every(({ text }) => text === "«");
  const holes = [praise, ...names.filter((name) => !isScope(name))];
  // «Из четырёхзвёздочных он ближе всех и с лучшей оценкой».
  const shared = [...new Set([0, phrase.first])].filter((at) => at < first && AMONG(words, at)).flatMap((
    at,
  ) => [at, at + 1]);
  return [...shared, ...Array.from({ length: next - first }, (_, at) => first + at)].map((at) => ({
    first: at,
    next: at + 1,
  }))
    .filter((word) => !holes.some((hole) => overlap(hole, word)));
}

export function isUnderstood(span: Span, praise: Found<Praise>, { sentence, shown }: Said): boolean {
  if (overlap(span, praise.value.topic ?? praise)) return true;
  // Before the praise only a phrase such as «из недорогих» or «для ребёнка» can narrow it.
  const named = shown.findLast((one) => one.named && one.next <= span.first);
  if (
    span.first < praise.first && !(span.first === 0 && span.next === praise.first) &&
    !hasCue(NARROWING, sentence.words, { first: named?.next ?? 0, next: span.first })
  ) return true;
  const item = phraseIn(sentence, span).items.find((one) => overlap(one, span));
  const value = sentence.mentions.find((one) => overlap(one, span));
  if (value?.kind === "time" && !value.bound && span.first < praise.first) return false;
  return !item || !["word", "void", "not", "if"].includes(item.kind) ||
    [NEUTRAL, DOMAIN_NOUN].some((known) => known(sentence.words, span.first)) ||
    endsMeant(sentence, span, span).length > 0 ||
    (item.kind === "word" && VERB.test(sentence.words[span.first]!.text));
}
