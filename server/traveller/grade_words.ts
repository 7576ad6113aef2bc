import { phraseGroups } from "../language/text/phrase_table.ts";
import { wordSet } from "./utterance.ts";

export type Bound = "min" | "max" | "above" | "below";

export const BOUND_BEFORE = phraseGroups<Bound>({
  min: "от, минимум, мин, не ниже|меньше|менее|хуже, хотя бы, at least, min|minimum, from, no less than",
  max: "до, максимум, не выше|больше|более, up to, at most, max|maximum, no more than",
  above: "выше|больше|более, above|over, more than",
  below: "ниже|меньше|менее, below|under, less than",
});
export const BOUND_AFTER = phraseGroups<Bound>({
  min: "+, плюс, и|или выше|больше|более|лучше, минимум, and|or up|above|more|higher|better, plus, minimum",
  max: "и|или ниже|меньше|менее, максимум, and|or below|less|lower|fewer",
});

export const BEFORE_GRADE = wordSet(
  "не ниже меньше менее хуже от выше больше более минимум хотя бы чтобы чтоб был была были должен быть на по " +
    "гостей отзывам отеля около где то примерно в районе : - > = ≥ of at least above over from min minimum no " +
    "not less lower than below under is higher better a an",
);
