/** Things that people travel to, each list as the alternatives of one slot of a phrase. */

/** These end late, at an hour that their start does not tell. */
export const SHOWS =
  "концерт~|матч~|спектакл~|фестивал~|игр~|шоу|футбол~|хокке~|балет~|опер~|премьер~|стендап~|" +
  "театр~|банкет~|concert|match|game|show|gig|performance|ballet|opera|festival";

export const EVENTS =
  `${SHOWS}|конференци~|свадьб~|встреч~|собеседовани~|экзамен~|выставк~|мероприяти~|семинар~|` +
  "форум~|совещани~|переговор~|экскурси~|выступлени~|соревновани~|турнир~|лекци~|юбиле~|прием~|защит~|марафон~|" +
  "забег~|корпоратив~|тренинг~|конкурс~|олимпиад~|заседани~|операци~|обследовани~|консультаци~|конгресс~|" +
  "сесси~|стажировк~|обучени~|учеб~|симпозиум~|саммит~|чемпионат~|первенств~|выпускн~|присяг~|крестин~|" +
  "путевк~|презентаци~|похорон~|conference~|wedding|meeting~|interview~|exam~|event~|appointment|marathon";

/** A leg of the trip, as something that a day is counted from. */
export const LEG = "отправлени*|вылет*|выезд*|отъезд*|поездк*|рейс*|поезд~|самолет~";
