import { RIDES, type Term } from "./term.ts";

/** What assistants promise and Tutu's fields never hold, so that only a result's own text can bear it out. */
export const UNREPORTED: readonly Term[] = [{
  name: "aircraft",
  of: ["avia"],
  ofOffer: true,
  proper: true,
  words: {
    yes: "airbus, аэробус~, эйрбас~, boeing, боинг~, superjet, суперджет~, ssj, embraer, эмбраер~, мс 21, " +
      "широкофюзеляжн~, узкофюзеляжн~, wide|narrow body, widebody",
  },
  examples: { "Рейс выполняется на Airbus A320": true, "Будет ли это Boeing, не указано": undefined },
}, {
  name: "legroom",
  of: RIDES,
  words: {
    yes:
      "legroom, leg room, seat pitch, мест~|пространств~ для ног, шаг~ кресел, расстояни~ между креслами|рядами, " +
      "кресл~|сидень~|спинк~ _? _? откидыва*|раскладыва*, откидн~|раскладн~ кресл~|спинк~|сидень~, reclining|flat seat|seats|bed|beds",
  },
  examples: { "там больше места для ног": true },
}, {
  name: "punctual",
  of: RIDES,
  ofOffer: true,
  words: {
    yes:
      "пунктуальн*, реже|редко|никогда _? _? задержива*|опаздыва*|отменя*, задержива*|опаздыва* _? _? _? реже|редко, " +
      "без задержек|опозданий, punctual*, rarely|seldom delayed|late, on time record|performance",
  },
  examples: { "её рейсы реже задерживаются": true, "Про пунктуальность данных нет": undefined },
}, {
  name: "miles",
  of: ["avia"],
  words: { yes: "начисл* _? _? мил~, мил~ _? _? начисл*, earn|earns _? _? miles" },
}, {
  name: "cash",
  of: ["hotel", "bus"],
  words: { act: "наличн~, cash" },
  examples: { "Принимают наличные": true, "Возьмите наличные": undefined },
}];
