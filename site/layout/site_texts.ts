const en = {
  onThisPage: "On this page",
  previous: "Previous",
  next: "Next",
  howMeasured: "How it was measured",
  description: "The description of",
  before: "From Tutu",
  after: "Through the proxy",
  tokens: "tokens",
  tryIt: "Click a marked value",
  exampleNote: "A scripted answer on demo data, judged by the real checker",
};

const ru: typeof en = {
  onThisPage: "На этой странице",
  previous: "Назад",
  next: "Дальше",
  howMeasured: "Как это измерено",
  description: "Описание",
  before: "У Туту",
  after: "Через прокси",
  tokens: "токенов",
  tryIt: "Нажмите на выделенное значение",
  exampleNote: "Ответ скрипта на демоданных, проверка настоящая",
};

export const SITE_TEXTS = { en, ru };
