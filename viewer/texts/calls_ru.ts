import type { callsEn } from "./calls_en.ts";
import { fieldName } from "./field_name.ts";

export const callsRu: typeof callsEn = {
  callOutcome: {
    stopped: "Остановлен шлюзом",
    tool_error: "Ошибка инструмента",
    fixture_miss: "Нет записи",
    upstream_failure: "Сбой Туту",
    malformed: "Аргументы не разобраны",
  },
  gate: "Шлюз",
  gatePassed: "Пройден",
  assumption: "Допущение",
  vouched: "Со слов агента",
  vouchedNote: "Агент утверждает, что это назвал пользователь. Не проверено.",
  conflict: "Противоречие",
  resolution: {
    drop_filter: "Убрать фильтр",
    use_value: "Исправить значение",
    ask_user: "Спросить пользователя",
  },
  preamble: "Ответ должен начинаться так",
  arguments: "Аргументы",
  notes: "Добавил прокси",
  result: "Результат",
  delivered: "Что прочитал агент",
  verdict: {
    proceed: "Можно искать",
    fix_arguments: "Исправить аргументы",
    ask_user_first: "Сначала спросить",
  },
  noPlan: "Вызовы не планировались.",
  noSearchRan: "Поиск не выполнялся.",
  field: (field) => fieldName(field, "ru"),
  stopReason: {
    drop_filter: (name, value) =>
      `${name}: ${
        value ? `значение ${value}` : "это условие"
      } из слов пользователя не следует, его нужно убрать.`,
    use_value: (name, value, expected) =>
      `${name}: из разговора следует ${expected ?? "другое значение"}, а в вызове ${value ?? "его нет"}.`,
    ask_user: (name, value) =>
      value === undefined
        ? `${name}: для поиска нужно значение, а в вызове его нет.`
        : `${name}: значение ${value} из разговора не следует, нужно спросить пользователя.`,
  },
  conflictIn: (name) => `${name}: запрос противоречив или невыполним.`,
  question: "Вопрос пользователю",
  toldAgent: "Агенту сказано",
  refused: "Отклонён",
  refusedNote: "Прокси отклонил вызов, до Туту он не дошёл.",
  query: (pages) => `Подбор · страниц: ${pages}`,
  incomplete: "Неполный",
  incompleteNote: "Непрочитанная страница могла бы изменить ответ.",
  fitting: (count) => `Подходит: ${count}`,
  queryPages: "Страницы от Туту",
  queryAnswer: "Итог подбора",
};
