import type { ReportProblem } from "../../server/report/read_report.ts";
import { callsRu } from "./calls_ru.ts";
import { claimsRu } from "./claims_ru.ts";
import type { Texts } from "./en.ts";
import { formats } from "./formats.ts";

const format = formats("ru-RU", { ms: "мс", s: "с" });
const { number, counted } = format;

export const ru: Texts = {
  ...format,
  ...claimsRu,
  ...callsRu,
  language: "ru",

  viewer: "Просмотр трасс",
  skip: "К содержимому",
  notMeasured: "НЕ ЗАМЕР",
  notMeasuredNote: "Модель не участвовала: трассы сыграл скрипт. Цифры ничего не говорят о настоящем агенте.",
  source: { demo: "Демоданные", fixtures: "Записи", live: "Живые данные" },
  demoNote: "Цены и расписания здесь не от Туту.",
  today: (date) => `за сегодня принято ${date}`,
  pending: (count) => `Прогон не закончен. Не сыграно попыток: ${number(count)}.`,
  open: "Открыть отчёт",
  save: "Сохранить в файл",
  theme: "Светлая или тёмная тема",
  languageSwitch: "Язык",
  drop: "Отпустите отчёт, чтобы открыть его",
  noReport: {
    empty: [
      "Перетащите отчёт сюда",
      "Подойдёт отчёт о прогоне или сохранённая трасса. Файл не покидает браузер.",
    ],
    lacking: [
      "Ссылка ведёт в другой отчёт",
      "Его нет ни на этой странице, ни в этом браузере. Перетащите его файл сюда, и ссылка откроется.",
    ],
    unknown_trace: [
      "Такого разговора нет",
      "Ссылка неверна, срок хранения истёк или этот сервер не ведёт трасс. Сохранённую трассу можно открыть здесь.",
    ],
  },
  ownReport: "Показать отчёт этой страницы",
  anotherReport: (file) =>
    `${file} — не тот отчёт, на который ведёт ссылка. Вернитесь назад, чтобы выбрать другой файл.`,
  noSuchClaim: "В этом отчёте нет утверждения, на которое ведёт ссылка.",
  cannotOpen: (file) => `Не удалось открыть ${file}.`,
  problem(problem: ReportProblem): string {
    switch (problem.code) {
      case "not_unicode":
        return "Файл не в Юникоде. Сохраните его в UTF-8.";
      case "not_json":
        return "Это не JSON, или файл оборван.";
      case "not_a_report":
        return "Это не отчёт с трассами.";
      case "newer_version":
        return `У отчёта более новая версия формата: ${problem.version}. Обновите программу.`;
      case "damaged":
        return `Отчёт повреждён: поле ${problem.path} отсутствует или неверно.`;
    }
  },
  unreadable: "Браузер не смог прочитать файл.",

  overview: "Обзор",
  evalRun: "Прогон",
  runSize: (scenarios, trials) =>
    `${counted(scenarios, "сценарий", "сценария", "сценариев")} × ${
      counted(trials, "попытка", "попытки", "попыток")
    }`,
  success: "Задача решена",
  interval: "95% интервал",
  invented: "Не подтверждено",
  of: (part, whole) => `${number(part)} из ${number(whole)}`,
  withoutClaims: "Попыток без утверждений",
  gateFirings: "Срабатываний шлюза",
  needlessQuestions: "Лишних вопросов",
  disclosed: "Допущений раскрыто",
  callsPerTrial: "Вызовов, p50 / p95",
  timePerTrial: "Время, p50 / p95",
  toolErrors: "Ошибок инструментов",
  fixtureMisses: "Вызовов без записи",
  upstreamFailures: "Сбоев Туту",
  providerErrors: "Ошибок провайдера",
  comparison: (against, better, worse) => `Против ${against}: лучше в ${better}, хуже в ${worse}`,
  surfaceTokens: "Токены до первого вопроса",
  trialTokens: "Токены на попытку, в среднем",
  demoCatalog: "Демокаталог намного короче каталога Туту, сокращать в нём почти нечего.",
  estimated: "~ наш подсчёт, а не данные провайдера",

  scenarios: "Сценарии",
  scenario: "Сценарий",
  search: "Поиск по трассам",
  previousScenario: "Предыдущий сценарий",
  nextScenario: "Следующий сценарий",
  failures: "Провалы",
  differences: "Различия",
  nothingFound: "Подходящих сценариев нет.",
  clearFilters: "Сбросить фильтры",
  noSuchScenario: "В этом отчёте нет такого сценария.",
  control: "контроль",
  controlNote: "В запросе есть всё нужное, поэтому любой вопрос — провал.",
  skipped: "Пропущен",
  notPlayed: "Не сыгран",
  sideBySide: "Рядом",
  variant: "Вариант",
  trial: "Попытка",
  outcome: { passed: "Пройден", failed: "Провал", provider_error: "Ошибка провайдера" },
  passedOf: (passed, graded) => `Пройдено ${passed} из ${graded}`,
  truncatedContext: "Провайдер насчитал намного меньше токенов, чем было отправлено: модель прочла не всё.",
  checks: "Проверки",
  script: "Скрипт",

  conversation: "Разговор",
  conversationSize: (turns, calls, answers) =>
    [
      counted(turns, "реплика", "реплики", "реплик"),
      counted(calls, "вызов", "вызова", "вызовов"),
      counted(answers, "проверенный ответ", "проверенных ответа", "проверенных ответов"),
    ].join(" · "),
  noAnswer: "Ни один ответ не проверялся, так что здесь ничего не подтверждено.",
  traveller: "Пользователь",
  tokens: "ток.",
  copy: "Копировать",
  copied: "Скопировано",
};
