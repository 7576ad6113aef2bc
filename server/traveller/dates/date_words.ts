import { phraseTable } from "../../language/text/phrase_table.ts";
import type { DateSense, Period } from "./date_phrase.ts";

const today = (...days: number[]): DateSense => ({ is: "offset", days, from: "today" });
const previous = (...days: number[]): DateSense => ({ is: "offset", days, from: "previous" });
const day = (day: number, month: number): DateSense => ({ is: "day", day, month });
const period = (period: Period): DateSense => ({ is: "period", period });

const THIS = "эт~|ближайш~|текущ~|предстоящ~|грядущ~|this|coming|upcoming";
const NEXT = "следующ*|след|будущ~|next";
const WEEKEND = "выходн~|выхи|выхах|уикенд*|уикэнд*|викенд*|weekend";

export const DATE_WORDS = phraseTable<DateSense>([
  [
    today(0),
    "сегодня, седня|сення|севодня|сегодя|сгодня|сиводня, сегодняшн* день|дня?, today|tonight, this morning|afternoon|evening",
  ],
  [today(0, 1), "сегодня ночью, сегодня в ночь, этой ночью"],
  [
    today(1),
    "завтра, завтро|завра|завтар|зафтра|завта|звтра, завтрашн* день|дня?, tomorrow|tomorow|tommorow|tommorrow|tmrw|tmr",
  ],
  [today(1, 2), "завтра ночью, завтра в ночь"],
  [today(2), "послезавтр*, после завтра, day after tomorrow"],
  [today(3), "послепослезавтр*, после послезавтра, после после завтра"],
  [today(-1), "вчера, вчерашн*, yesterday"],
  [today(-2), "позавчера, day before yesterday"],
  [
    previous(0),
    "тот|этот же день|вечер, без ночевки, ночевать не буду|будем, тем же днем|вечером, того же дня|числа, одним днем, вечером|сразу обратно|назад, same day|evening|night, day trip",
  ],
  [
    previous(1),
    "на следующ*|след|другой день|утро, следующим днем|утром|вечером, следующего дня, наутро|назавтра, next|following day|morning, day|morning after",
  ],
  [previous(-1), "накануне, днем раньше, day|night|evening before"],
  [previous(1), "днем позже"],
  [period({ of: "weekend", ahead: 0 }), `${THIS} ${WEEKEND}`],
  [period({ of: "weekend", ahead: 1 }), `${NEXT} ${WEEKEND}`],
  [period({ of: "weekend", ahead: undefined }), WEEKEND],
  [period({ of: "week", ahead: 0 }), `${THIS} недел~|week, конце|концу|конца|середине недели, на неделе`],
  [period({ of: "week", ahead: 1 }), `${NEXT}|той недел~|week`],
  [
    period({ of: "month", ahead: 0 }),
    `${THIS} месяц~|month, конце|концу|конца|середине месяца, end of the month`,
  ],
  [period({ of: "month", ahead: 1 }), `${NEXT} месяц~|month`],
  [period({ of: "named month", month: 1 }), "январские|январских"],
  [period({ of: "named month", month: 5 }), "майские|майских"],
  [period({ of: "named month", month: 11 }), "ноябрьские|ноябрьских"],
  [period({ of: "new year" }), "новогодн*, нов~ год~, нг, new year*"],
  [
    period({ of: "unknown" }),
    "праздник*, каникул*, в другой день, на другую дату, another|different day|date, " +
    "летом|зимой|весной|осенью, на лето|зиму|весну|осень, на днях, скоро, ближайшее время, ближайшие дни, " +
    "как|когда нибудь, пасх~, маслениц~, двадцатых|десятых|первых|последних числах, " +
    "holiday*, summer|winter|spring|autumn, soon, sometime, easter, in a few days",
  ],
], { typos: true });

export const WEAK_DATE_WORDS = phraseTable<DateSense>([
  [today(0), "сейчас, щас|счас, now"],
  [
    today(0, 1),
    "срочно, ближайш~, как можно скорее|быстрее|раньше, asap, as soon as possible, next train|bus|flight|available",
  ],
  [day(31, 12), "новогодн~ ночь|ночи, канун* нового года, под новый год, new years eve, nye"],
  [previous(-1), "с вечера, плюс|+ ночь|день|сутки до|перед"],
  [day(26, 12), "boxing day"],
  [day(1, 1), "new years day"],
  [day(7, 1), "рождеств~, orthodox christmas"],
  [day(24, 12), "christmas eve"],
  [day(25, 12), "католическ~ рождеств~, christmas"],
  [day(13, 1), "стар~ нов~ год~"],
  [day(14, 2), "день|дню всех? влюбленных, день|дню святого валентина, valentines"],
  [day(23, 2), "день|дню защитника"],
  [day(8, 3), "женск~ день|дню, womens day"],
  [day(1, 5), "первома~, день|дню труда, may day"],
  [day(9, 5), "день|дню победы, victory day"],
  [day(12, 6), "день|дню россии, russia day"],
  [day(1, 9), "день|дню знаний"],
  [day(31, 10), "хэллоуин*|хеллоуин*, halloween"],
  [day(4, 11), "день|дню народного? единства, unity day"],
]);
