import type { TokenSpan } from "../find_name.ts";
import { phraseSet } from "../phrase_table.ts";
import { asideAt } from "./asides.ts";
import type { Meaning } from "./feature.ts";
import { DOMAIN_WORDS } from "./scopes.ts";
import { type Utterance, wordSet } from "./utterance.ts";

/** To state one of these is to ask for it: «у меня собака», «мама на коляске», «у нас медовый месяц». */
const CIRCUMSTANCES = wordSet("pets accessible honeymoon smoking non_smoking kids workspace skiing");
/** Names of fares and cars that also have an everyday sense. */
const EVERYDAY_WORDS = phraseSet(
  "мягк~, сидяч*, прям~, бизнес~, премиум~, люкс~, сидеть|сидя|лежать|лежа, побед~, аврор~, азимут~, обед~, ужин~, завтракаю|завтракаем|завтракал*, россия, перв~ класс, отмен*, soft|business|direct",
);
const WITH = wordSet("с со with");
const REACH = 8;

/** Whether a feature is only the subject of an aside, and so is neither wanted nor refused. */
export function isOnlyTold(utterance: Utterance, span: TokenSpan, { kind, name, implied }: Meaning): boolean {
  const aside = asideAt(utterance, span.first);
  if (aside === "others") return true;
  if (!aside || aside === "remark") return false;
  const isEveryday = utterance.at(EVERYDAY_WORDS, span.first)?.next === span.next;
  if (CIRCUMSTANCES.has(name) || name === "transfer") return false;
  if (implied && !isEveryday) return aside === "home";
  if (aside === "earlier") return true;
  if (WITH.has(utterance.text(span.first - 1))) return false;
  if (aside !== "life") return true;
  // «Накопил на купе» is a choice and «купил холодильник» is not: only everyday things turn up in everyday talk.
  return (kind === "amenity" || kind === "type" || isEveryday) &&
    utterance.near(DOMAIN_WORDS, span, REACH).every(({ first }) => first === span.first);
}
