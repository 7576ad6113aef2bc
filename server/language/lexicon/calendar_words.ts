import { isTypoOf } from "../text/is_typo_of.ts";

export const MONTH_NAMES = {
  ru: "января февраля марта апреля мая июня июля августа сентября октября ноября декабря".split(" "),
  en: "January February March April May June July August September October November December".split(" "),
} as const;

export const WEEKDAY_NAMES = {
  ru: "понедельник вторник среда четверг пятница суббота воскресенье".split(" "),
  en: "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" "),
} as const;

const MONTH_FORMS: readonly string[] = [
  "январь января январе январю янв january jan",
  "февраль февраля феврале февралю фев февр february feb",
  "март марта марте марту мар мрт march mar",
  "апрель апреля апреле апрелю апр april apr",
  "май мая мае маю may",
  "июнь июня июне июню июн june jun",
  "июль июля июле июлю июл july jul",
  "август августа августе августу авг august aug",
  "сентябрь сентября сентябре сентябрю сен сент сентяб september sep sept",
  "октябрь октября октябре октябрю окт октяб october oct",
  "ноябрь ноября ноябре ноябрю ноя нояб нбр november nov",
  "декабрь декабря декабре декабрю дек december dec",
];

const WEEKDAY_FORMS: readonly string[] = [
  "понедельник понедельника понедельнику пн пнд пон monday mon",
  "вторник вторника вторнику вт tuesday tue tues",
  "среда среду среды среде ср wednesday wed",
  "четверг четверга четвергу чт чтв thursday thu thur thurs",
  "пятница пятницу пятницы пятнице пт птн пятн friday fri",
  "суббота субботу субботы субботе сб сбт суб субб saturday sat",
  "воскресенье воскресенья воскресенью воскресение воскресения вс вск вскр воскр sunday sun",
];

function numbered(rows: readonly string[]): ReadonlyMap<string, number> {
  return new Map(rows.flatMap((forms, index) => forms.split(" ").map((form) => [form, index + 1] as const)));
}

const MONTHS = numbered(MONTH_FORMS);
const WEEKDAYS = numbered(WEEKDAY_FORMS);
/** «четверо» and «четвёрка» are one slip from «четверг». */
const FOUR = /^четвер(?!г|к$)/;

export const MONTH_WORDS: readonly string[] = [...MONTHS.keys()];
export const WEEKDAY_WORDS: readonly string[] = [...WEEKDAYS.keys()];

function misspelt(forms: ReadonlyMap<string, number>, word: string, shortest: number): number | undefined {
  if (word.length < shortest) return undefined;
  for (const [form, value] of forms) {
    if (form[0] === word[0] && form.length > shortest && isTypoOf(form, word)) return value;
  }
  return undefined;
}

/** 1 to 12 for a normalized word. Ask for `typos` only next to a day's number. */
export function monthOf(word: string, typos = false): number | undefined {
  return MONTHS.get(word) ?? (typos ? misspelt(MONTHS, word, 5) : undefined);
}

/** 1 for Monday to 7 for Sunday. */
export function weekdayNamed(word: string, typos = false): number | undefined {
  const mayBeTypo = typos && !FOUR.test(word);
  return WEEKDAYS.get(word) ?? (mayBeTypo ? misspelt(WEEKDAYS, word, 6) : undefined);
}
