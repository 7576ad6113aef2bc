import { amountOffsets, clockOffsets, mentionOffsets, nameOffsets, sentencesOf } from "./answer_values.ts";
import { clockOf, isSameRow, type Row } from "./rows.ts";

interface Mention {
  readonly offset: number;
  readonly own: boolean;
}

/** Words by which an answer that lists several offers marks its pick. */
const PICK_WORDS = /дешев|выгодн|бюджетн|минимальн|быстр|ранн|перв|ближайш|лучш|рекоменд/;

/** The places where `text` names `row` or a rival, in order. A time that `row` has too says nothing of a rival. */
function mentions(text: string, row: Row, rivals: readonly Row[]): Mention[] {
  const ownClocks = [row.departureAt, row.arrivalAt].map(clockOf);
  const others = rivals.filter((rival) => !isSameRow(rival, row)).flatMap((rival) => {
    const clock = clockOf(rival.departureAt);
    return [...nameOffsets(text, rival), ...ownClocks.includes(clock) ? [] : clockOffsets(text, clock)];
  });
  const own = mentionOffsets(text, row);
  return [...new Set([...own, ...others])].sort((a, b) => a - b)
    .map((offset) => ({ offset, own: own.includes(offset) }));
}

/** Whether `amount` is given as `row`'s. A price belongs to the offer named before it, by preference on its line. */
export function quotes(text: string, row: Row, amount: number, rivals: readonly Row[]): boolean {
  const named = mentions(text, row, rivals);
  return amountOffsets(text, amount).some((at) => {
    const before = named.findLast(({ offset }) => offset < at);
    const after = named.find(({ offset }) => offset > at);
    const sharesLine = (mention: Mention | undefined): boolean =>
      mention !== undefined &&
      !text.slice(Math.min(at, mention.offset), Math.max(at, mention.offset)).includes("\n");
    const owner = [before, after].find(sharesLine) ?? before ?? after;
    return owner?.own === true;
  });
}

/** Whether `row` is the answer's pick, and not one line of a list: it is named first, or first after a word of choice. */
export function singlesOut(text: string, row: Row, rivals: readonly Row[]): boolean {
  const leads = (part: string): boolean => mentions(part, row, rivals)[0]?.own === true;
  const picks = sentencesOf(text).filter((sentence) =>
    PICK_WORDS.test(sentence) && mentions(sentence, row, rivals).length > 0
  );
  return leads(text) || picks.some(leads);
}
