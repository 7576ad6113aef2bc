import { phraseSet, type PhraseTable } from "../../language/text/phrase_table.ts";
import type { Utterance } from "../utterance.ts";
import type { DateMention } from "./resolve_dates.ts";

const WHICH_DAY = phraseSet(
  "когда _? _? ехать|поеду|поедем|еду|лететь|полечу|полетим|выезжа*|вылет*|обратно|назад|вернусь|вернемся|домой, дат~, день|днем|числ~ поездки|отъезда|выезда|вылета, с днем|числом, when i|ill|we|well, date|dates",
);
const UNDECIDED = phraseSet(
  "не зна*|решил*|определил*|выбрал*|ясно|извест*|понят*, неизвест*|непонят*|неясно, под вопросом, решаем|решаю, " +
    "dont know, havent|not decided, not sure, undecided",
);
const WAY_BACK = phraseSet("обратн*|назад|верн*|возвра*|домой|выезд*|съез*|back|return*");
const REACH = 5;

/** «Когда ехать, ещё не решил»: the days of other things are then no hint at the day that is left open. */
export function besideThePoint(utterance: Utterance, days: readonly DateMention[]): readonly DateMention[] {
  const isNear = (table: PhraseTable<true>, index: number): boolean =>
    utterance.find(table, index - REACH, index + REACH).some(({ first }) =>
      utterance.sameSentence(first, index)
    );
  const open = days.length > 0
    ? utterance.find(UNDECIDED).find(({ first }) => isNear(WHICH_DAY, first))
    : undefined;
  if (!open) return [];
  // With the way back left open, the first day named may still be the day to set out.
  return days.slice(isNear(WAY_BACK, open.first) ? 1 : 0).filter(({ purpose }) => purpose === "occasion");
}
