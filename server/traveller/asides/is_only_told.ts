import type { TokenSpan } from "../../language/text/find_name.ts";
import { phraseSet } from "../../language/text/phrase_table.ts";
import { asideAt } from "./aside_at.ts";
import type { Meaning } from "../feature.ts";
import { DOMAIN_WORDS } from "../scopes.ts";
import { type Utterance, wordSet } from "../utterance.ts";

/** To state one of these is to ask for it: «у меня собака», «планы часто отменяются», «намучился на пересадке». */
const CIRCUMSTANCES = wordSet(
  "pets accessible honeymoon smoking non_smoking kids workspace skiing free_cancellation transfer",
);
/** Names of fares and cars that also have an everyday sense. */
const EVERYDAY_WORDS = phraseSet(
  "мягк~, прям~, бизнес~, премиум~, люкс~, сидеть|сидя|лежать|лежа, побед~, аврор~, азимут~, россия, soft|business|direct",
);
/** The thing after one of these is a topic, a trade or a likeness, in whichever clause it stands. */
const MAKES_TOPIC = phraseSet(
  "выставку|завод|фабрику|производство|продаже|продажей|ремонту|ремонтом|монтаж|установку|рекламу, " +
    "торгую|торгуем|торгует|продаю|продаем|продает|чиню|чинит|чинить|ремонтиру*|ремонтировать|устанавлива*|монтиру*|монтировать, " +
    "обслужива*|проектиру*|производим|производит|выпускаем|выпускает, " +
    "водитель|водителем|машинист|машинистом|проводник|проводником|проводницей|пилот|пилотом|стюардессой в|на?, " +
    "инструктор|инструктором|тренер|тренером|мастер|мастером по|в, пишу _? из, пишу|дописываю|печатаю|диктую _? за, " +
    "книг~|стать~|фильм~|доклад~|диплом~|лекци~ про|о|об, жарко|душно|топят как в, talk|book|article on|about the?",
);
const OWNS = phraseSet("у меня|нас, мой|моя|мою|моей|моем|наш|наша|нашу|нашей|нашем, my|our");
const THEIRS = phraseSet("у сосед*|знаком*|друзей|подруги|коллеги, neighbo*");
const WITH = wordSet("с со with");
const REACH = 8;

/** Whether a feature is only talked about, and so is neither wanted nor refused. */
export function isOnlyTold(utterance: Utterance, span: TokenSpan, { kind, name, implied }: Meaning): boolean {
  if (utterance.before(MAKES_TOPIC, span.first)) return true;
  const aside = asideAt(utterance, span.first);
  if (!aside || aside === "remark") return false;
  if (CIRCUMSTANCES.has(name)) return aside === "others" && utterance.near(THEIRS, span, REACH).length > 0;
  const isEveryday = utterance.at(EVERYDAY_WORDS, span.first)?.next === span.next;
  // A description is of a need, unless it is of somebody else's habit or of what stays at home.
  if (implied && !isEveryday) return aside === "home" || (aside === "others" && name !== "parking");
  if (aside === "others" || aside === "earlier") return true;
  if (WITH.has(utterance.text(span.first - 1))) return false;
  if (aside === "home" || aside === "overruled") return true;
  if (aside === "own" && !(utterance.before(OWNS, span.first) ?? utterance.at(OWNS, span.next))) return false;
  // «Купил купе» is a choice and «купил холодильник» is not: only everyday things turn up in everyday talk.
  return (kind === "amenity" || kind === "type" || isEveryday) &&
    utterance.near(DOMAIN_WORDS, span, REACH).every(({ first }) => first === span.first);
}
