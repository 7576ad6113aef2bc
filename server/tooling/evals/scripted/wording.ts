import { clockOf, type Row } from "../checks/rows.ts";

const KINDS: Readonly<Record<string, string>> = {
  railway: "поезд",
  avia: "рейс",
  bus: "автобус",
  etrain: "электричка",
  hotels: "отель",
};

/** «1 492,35 ₽» */
export function roubles(amount: number): string {
  const digits = Number.isInteger(Number(amount.toFixed(2))) ? 0 : 2;
  return `${amount.toLocaleString("ru", { minimumFractionDigits: digits, maximumFractionDigits: digits })} ₽`;
}

/** «8 ч 18 мин» */
function hoursAndMinutes(minutes: number): string {
  return [minutes >= 60 && `${Math.floor(minutes / 60)} ч`, minutes % 60 > 0 && `${minutes % 60} мин`]
    .filter(Boolean).join(" ");
}

/** «поезд 027А, отправление в 22:28, прибытие в 06:46» */
export function describe({ mode, name, departureAt, arrivalAt }: Row): string {
  if (mode === "hotels") return `«${name}»`;
  const title = [KINDS[mode], name].filter(Boolean).join(" ");
  return `${title}, отправление в ${clockOf(departureAt)}, прибытие в ${clockOf(arrivalAt)}`;
}

/** A Markdown table of trains or flights. */
export function offerTable(heading: string, rows: readonly Row[]): string {
  const lines = rows.map((
    row,
  ) => [
    row.name,
    clockOf(row.departureAt),
    clockOf(row.arrivalAt),
    hoursAndMinutes(row.minutes),
    roubles(row.price),
  ]);
  return [
    [heading, "Отправление", "Прибытие", "В пути", "Цена"],
    ["---", "---", "---", "---", "--:"],
    ...lines,
  ]
    .map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
