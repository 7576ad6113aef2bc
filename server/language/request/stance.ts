import type { TokenSpan } from "../find_name.ts";
import { phraseGroups, phraseSet } from "../phrase_table.ts";
import { type Utterance, wordSet } from "./utterance.ts";

/** `waived` is «не обязательно»; `unclear` is a negation that could belong to either of two things. */
export type Stance = "wanted" | "refused" | "waived" | "unclear";

const BEFORE = phraseGroups<Stance>({
  wanted: "не против, не хуже, не только, не откажусь|откажемся от, почему бы и? не, нет ли, если не, " +
    "dont mind, do not mind, why not, not only, nothing but",
  waived: "не обязател*, необязател*, не важ*, неваж*, не принципиал*, пофиг|плевать|наплевать, все равно, " +
    "без разницы, dont care, do not care, not necessarily, doesnt have to, does not have to, no matter, regardless",
  refused:
    "не|ни|без|безо|кроме|помимо|вместо, никак*, исключ*, за исключением, убери*|убрать, избега*|избежать, " +
    "боюсь|боимся|боится, ненави*, терпеть не могу, надоел*, устал* от, отказ* от, " +
    "no|not|non|dont|wont|cant|never|neither|nor|without|except|excluding|exclude|avoid*|skip|hate|drop|remove, " +
    "anything|everything|any|all|anyone but, any _ but, other|rather than, instead of, apart from, afraid|scared of",
});

const AFTER = phraseGroups<Stance>({
  waived:
    "не обязател*, необязател*, не важ*, неваж*, не принципиал*, непринципиал*, не критичн*, не страшн*, " +
    "не пуга*, не смуща*, не проблема, не волну*, без разницы, все равно, пофиг, по желанию, не играет роли, " +
    "не имеет значения, optional, not important|required|necessary|essential, not a must|problem, " +
    "doesnt|dont matter, does|do not matter, isnt|arent important|required|necessary",
  refused:
    "не нуж*, ненуж*, не надо, ненадо, не хо*, нехочу, не предлаг*, не рассматр*, не любл*|любим|любит, " +
    "не подход*|подойд*, не интерес*, не вариант, не бери*|брать|беру|берем, не ищи*|искать, не показыв*, " +
    "не поед*|полеч*|полет*|лета*|езжу|ездим|буд*, не перенош*|переносим|вынес*|выдерж*|осил*, не устраива*|устроит, " +
    "дорого, дороговат*, не по карману, укачива*, тошнит, остав* дома, остает* дома, не работает для, too expensive, быть не долж*, не долж* быть, чтоб* не было, недопустим*, не требует*, не включ*, не годит*, не для меня|нас, не могу|можем, терпеть не могу, ненави*, боюсь|боимся, " +
    "исключ*, отпада*, убери*|убрать, надоел*, ни за что, ни в коем, ни к чему, ни ногой, мимо, нельзя, " +
    "нежелател*, not needed|wanted, not an option, isnt|arent needed, out of the question, excluded, unnecessary",
});

const WANTED_AFTER = phraseSet(
  "нуж*, надо, обязател*, важ*, давай*, хочу|хотим, лучше, подойдет, можно, да, please, needed, required",
);
const REFUSED_NEXT_CLAUSE = phraseSet("больше не хочу|хотим|надо|поеду|полечу, больше никогда, never again");

/** What may stand between a negation and the thing negated. */
const LEADING = wordSet(
  'в во на с со у от из про для по « " бы был была было были будет чтобы чтоб это этот этой какой какого каких ' +
    "орущих шумных лишних долгих длинных ночных всяких всякие хочу хотим хочется хотел хотела хотели хотелось надо нужен нужна нужно нужны требуется " +
    "предлагай предлагайте предлагать показывай ищи бери брать люблю любим интересует интересуют рассматриваю " +
    "ехать лететь летать ездить жить поеду полечу делать включай включать вагон вагоне авиакомпании компании " +
    "коем случае за что a an the any in on by with for of to about want need like take use fly be have more",
);
const TRAILING = wordSet(
  '» " - мне нам я мы вообще совсем точно тоже уже больше особо абсолютно категорически сразу только лучше ' +
    "пожалуйста ехать лететь жить делать вагон вагоны вагоне класс классом номере отеле в is are really",
);
const NO_OBJECTS = wordSet(
  "и так потому главное нас еду едем хватит спасибо давай давайте and thanks please",
);
const CHOICES = wordSet("или либо or");
const WITHOUT = wordSet("без without");
const CANNOT = phraseSet(
  "не могу|можем|обойтись|обойдусь|выживу|хочу|хотим|надо|предлагай|поеду|поедем, никак, нельзя, cant|cannot|dont _?",
);
const NEGATIONS = wordSet("не никак нет никуда");
const COMPARISON = phraseSet(
  "дороже|дорог*|дешевле|больше|более|меньше|менее|выше|ниже|хуже|позже|позднее|раньше|дольше|далеко|дальше",
);
const STRAY_REACH = 4;
const LIST_WORDS = wordSet('и или либо ни / or and nor с в на a an « » "');
const LIST_LINKS = wordSet("и или либо ни / or and nor");

/** The traveller's attitude to one thing, from the words on both sides of it. */
export function stanceOf(utterance: Utterance, span: TokenSpan): Stance {
  return stancesOf(utterance, [span])[0]!;
}

/** The same for things of one kind, in text order: «без завтрака и ужина» refuses both. */
export function stancesOf(utterance: Utterance, spans: readonly TokenSpan[]): Stance[] {
  const lists: TokenSpan[][] = [];
  spans.forEach((span, index) => {
    const previous = spans[index - 1];
    if (previous && isListed(utterance, previous, span)) lists.at(-1)!.push(span);
    else lists.push([span]);
  });
  return lists.flatMap((list, index) => {
    const whole = { first: list[0]!.first, next: list.at(-1)!.next };
    const stance = stanceBetween(utterance, whole, lists[index - 1]?.at(-1), lists[index + 1]?.[0]);
    // «купе или плацкарт, не важно» takes either.
    const isChoice = stance === "waived" && list.length > 1 && CHOICES.has(utterance.text(list[0]!.next));
    return list.map(() => isChoice ? "unclear" : stance);
  });
}

function isListed(utterance: Utterance, a: TokenSpan, b: TokenSpan): boolean {
  if (b.first <= a.next || utterance.skip(LIST_WORDS, a.next) < b.first) return false;
  const between = utterance.tokens.slice(a.next, b.first).map(({ text }) => text);
  // «без завтрака и с парковкой» turns from one attitude to the other.
  if (between.includes("с")) return between.includes("или") && !WITHOUT.has(utterance.text(a.first - 1));
  return between.some((text) => LIST_LINKS.has(text));
}

function stanceBetween(
  utterance: Utterance,
  span: TokenSpan,
  previous?: TokenSpan,
  following?: TokenSpan,
): Stance {
  const before = stanceBefore(utterance, span, previous);
  const after = stanceAfter(utterance, span, following);
  const without = WITHOUT.has(utterance.text(span.first - 1));
  // «без завтрака не надо», «не могу без кондиционера»
  if (without && (after === "refused" || utterance.before(CANNOT, span.first - 1))) return "wanted";
  const isOpen = after === undefined && (without || before === undefined);
  if (isOpen && hasStrayNegation(utterance, span, following)) return "unclear";
  return (after === "unclear" ? before ?? after : after ?? before) ?? "wanted";
}

/** A negation later in the clause that nothing else accounts for: «сидеть всю ночь не хочу». */
function hasStrayNegation(utterance: Utterance, { next }: TokenSpan, following?: TokenSpan): boolean {
  const end = Math.min(next + STRAY_REACH, (following?.first ?? Infinity) - 2);
  for (let at = next; at < end && utterance.sameClause(next - 1, at) && utterance.isFree(at); at++) {
    if (!NEGATIONS.has(utterance.text(at))) continue;
    const rest = utterance.at(AFTER, at)?.next ?? at + 1;
    if (utterance.text(at) !== "не" || !utterance.isWord(rest)) {
      return !utterance.isWord(rest) && utterance.isFree(rest - 1) && !utterance.at(COMPARISON, at + 1);
    }
  }
  return false;
}

function stanceBefore(utterance: Utterance, span: TokenSpan, previous?: TokenSpan): Stance | undefined {
  for (let end = span.first; end > span.first - 6; end--) {
    const cue = utterance.before(BEFORE, end);
    if (cue && utterance.sameClause(cue.next - 1, span.first)) {
      const closesPrevious = previous && utterance.skip(TRAILING, previous.next) === cue.first &&
        utterance.at(AFTER, cue.first);
      if (closesPrevious) return utterance.at(WANTED_AFTER, span.next) ? "wanted" : "unclear";
      return cue.value;
    }
    if (!LEADING.has(utterance.text(end - 1))) return undefined;
  }
  return undefined;
}

function stanceAfter(utterance: Utterance, span: TokenSpan, following?: TokenSpan): Stance | undefined {
  const at = utterance.skip(TRAILING, span.next);
  if (utterance.text(at) === "," && utterance.at(REFUSED_NEXT_CLAUSE, at + 1)) return "refused";
  // «плацкарт — нет»
  if (utterance.text(at) === "нет" && utterance.text(at - 1) === "-") return "refused";
  const cue = utterance.at(AFTER, at);
  if (!cue) return undefined;
  const object = utterance.skip(LEADING, cue.next);
  if (following && object >= following.first) {
    return utterance.at(WANTED_AFTER, following.next) ? cue.value : "unclear";
  }
  // «купе не надо белья»: a word after the negation may take it away from what stands before.
  const hasObject = utterance.isWord(object) && utterance.isFree(object) &&
    !NO_OBJECTS.has(utterance.text(object)) &&
    !TRAILING.has(utterance.text(object)) && utterance.sameClause(at, object);
  return hasObject && cue.value === "refused" ? "unclear" : cue.value;
}
