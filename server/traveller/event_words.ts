/** Things that people travel to and that end at some hour, as the alternatives of one slot of a phrase. */
export const EVENTS =
  "концерт~|матч~|спектакл~|конференци~|свадьб~|встреч~|собеседовани~|экзамен~|выставк~|фестивал~|" +
  "мероприяти~|игр~|шоу|футбол~|хокке~|балет~|опер~|семинар~|форум~|совещани~|переговор~|экскурси~|премьер~|стендап~|" +
  "выступлени~|соревновани~|турнир~|лекци~|банкет~|юбиле~|прием~|театр~|concert|match|game|show|conference|wedding|meeting|" +
  "interview|exam|festival|event|gig|performance|play|ballet|opera";
