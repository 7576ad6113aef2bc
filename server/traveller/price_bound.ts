import { phraseGroups } from "../language/text/phrase_table.ts";
import { type Utterance, wordSet } from "./utterance.ts";

const BOUNDS = phraseGroups<"cap" | "about" | "floor">({
  cap:
    "до, не дороже|больше|более|выше|свыше, дешевле|меньше|менее|ниже, максимум|макс|потолок|лимит*|предел*, " +
    "бюджет*, уложить*|уложимся|уложусь, могу|можем, за, <|≤, under|below|within|max|maximum|budget|cap|limit, up to, " +
    "at most, less|cheaper than, no|not more than, no|not|nothing over|above",
  about:
    "около, примерно, приблизительно, порядка, районе, где то, ~, ±, плюс минус, around|about|roughly|approx*",
  floor: "от, не дешевле|меньше|менее|ниже, минимум, from, at least",
});
/** «Больше двушки не дам» and «дороже 5000 не надо» are caps too. */
export const OVER = wordSet("больше дороже выше свыше");
const BEFORE_AMOUNT = wordSet(": - = . в чем у меня нас на всего is of");

export function boundBefore(utterance: Utterance, first: number): "cap" | "about" | "floor" | undefined {
  return utterance.before(BOUNDS, utterance.skip(BEFORE_AMOUNT, first - 1, -1, 3) + 1)?.value;
}
