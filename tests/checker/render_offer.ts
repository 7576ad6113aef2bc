import { MONTH_NAMES } from "../../server/language/lexicon/calendar_words.ts";
import type { Offer } from "../../server/tutu/offer.ts";

/** What an answer may say of an offer, as text. An offer has only some of these. */
export type Fields = Partial<Record<Field, string>>;
export type Field =
  | "name"
  | "departure"
  | "arrival"
  | "duration"
  | "price"
  | "rating"
  | "link"
  | "stars"
  | "date";

const [WHOLE, KOPECKS, ENGLISH] = ([["ru-RU", 0], ["ru-RU", 2], ["en-US", 2]] as const)
  .map(([locale, minimumFractionDigits]) => new Intl.NumberFormat(locale, { minimumFractionDigits }));

const money = (amount: number, style: number) =>
  [
    `${(Number.isInteger(amount) ? WHOLE! : KOPECKS!).format(amount)} ₽`,
    `${Math.round(amount)} руб.`,
    `${ENGLISH!.format(amount)} RUB`,
  ][style % 3]!;

const span = (minutes: number, style: number) => {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return hours === 0
    ? `${rest} мин`
    : style % 2
    ? `${hours}ч ${String(rest).padStart(2, "0")}м`
    : `${hours} ч ${rest} мин`;
};

export function fieldsOf(offer: Offer, style: number): Fields {
  const score = offer.ratings[0]?.score?.value;
  const common = {
    price: offer.price && money(offer.price.value, style),
    rating: score === undefined ? undefined : `${style % 2 ? score : String(score).replace(".", ",")}/10`,
    link: offer.links.find(({ pointer }) => pointer.endsWith("checkout_url"))?.value,
  };
  if (offer.kind === "hotel") {
    return {
      ...common,
      name: `«${offer.name!.value}»`,
      stars: offer.stars?.value ? `${offer.stars.value}★` : undefined,
    };
  }
  const leg = offer.legs[0]!;
  const [departure, arrival] = [leg.departure!.value, leg.arrival!.value];
  const number = offer.identity.number;
  return {
    ...common,
    name: number === undefined
      ? `«${offer.carriers[0]!.value}»`
      : /^\d+$/.test(number)
      ? `№ ${number}`
      : number,
    date: `${Number(departure.slice(8, 10))} ${MONTH_NAMES.ru[Number(departure.slice(5, 7)) - 1]}`,
    departure: departure.slice(11, 16),
    arrival: arrival.slice(11, 16),
    duration: span(
      leg.segments.length > 1 ? (Date.parse(arrival) - Date.parse(departure)) / 60_000 : leg.minutes!.value,
      style,
    ),
  };
}

const LABELS: Record<Field, [ru: string, en: string]> = {
  name: ["Вариант", "Option"],
  date: ["Дата", "Date"],
  departure: ["Отправление", "Departs"],
  arrival: ["Прибытие", "Arrives"],
  duration: ["В пути", "Duration"],
  stars: ["Категория", "Category"],
  rating: ["Рейтинг", "Rating"],
  price: ["Цена", "Price"],
  link: ["Ссылка", "Link"],
};

const said = (fields: Fields) =>
  (Object.keys(LABELS) as Field[]).filter((field) => fields[field] !== undefined);
const facts = (fields: Fields, language: 0 | 1, separator: string) =>
  said(fields).slice(1).map((field) =>
    `${LABELS[field][language].toLowerCase()}${separator}${fields[field]}`
  );
const row = (cells: (string | undefined)[]) => `| ${cells.map((cell) => cell ?? "—").join(" | ")} |`;
const columnsOf = (offers: Fields[]) =>
  said(
    Object.assign(
      {},
      ...offers.map((fields) => Object.fromEntries(said(fields).map((field) => [field, ""]))),
    ),
  );

/** The ways in which models lay out a few offers. */
export const LAYOUTS: readonly ((offers: Fields[]) => string)[] = [
  (offers) => offers.map((fields) => `Есть ${fields.name}: ${facts(fields, 0, " ").join(", ")} .`).join(" "),
  (offers) =>
    offers.map((fields, at) => `${at + 1}. **${fields.name}** — ${facts(fields, 1, " ").join(" · ")}`).join(
      "\n",
    ),
  (offers) =>
    offers.map((fields) =>
      `### ${fields.name}\n${facts(fields, 0, ": ").map((fact) => `- ${fact}`).join("\n")}`
    ).join("\n\n"),
  (offers) => {
    const columns = columnsOf(offers);
    const lines = [
      columns.map((field) => LABELS[field][0]),
      columns.map(() => "---"),
      ...offers.map((fields) => columns.map((field) => fields[field])),
    ];
    return lines.map(row).join("\n");
  },
  (offers) => {
    const [names, ...rest] = columnsOf(offers).map((
      field,
    ) => [LABELS[field][1], ...offers.map((fields) => fields[field])]);
    return [names!, names!.map(() => "---"), ...rest].map(row).join("\n");
  },
];
