import { isJsonObject, tryParseJson } from "../../../json/json_object.ts";
import { amountOffsets, linksIn, mentionOffsets, nameOffsets, plain } from "./answer_values.ts";
import type { Exchange, Expectation } from "./expectation.ts";
import { quotes, singlesOut } from "./offer_mentions.ts";
import { describeRow, isSameRow, type Row, rowsOf } from "./rows.ts";

/** The answer's pick is one of `best`, at the right price. `all` are the offers that it could be confused with. */
export function picks(
  best: readonly Row[],
  all: readonly Row[],
  priceOf: (row: Row) => number = (row) => row.price,
): Expectation {
  return {
    id: "right_offer",
    label: { en: "Picks the right offer, at its price", ru: "Выбирает верный вариант и называет его цену" },
    detail: best.map((row) => `${describeRow(row)}: ${priceOf(row)} ₽`).join("; "),
    holds: ({ answer }) => {
      const text = plain(answer);
      // Offers that tie are often named together, with one price for them all.
      const rivals = all.filter((row) => !best.includes(row));
      return best.some((row) => singlesOut(text, row, rivals) && quotes(text, row, priceOf(row), rivals));
    },
  };
}

export function givesAmounts(amounts: readonly number[]): Expectation {
  return {
    id: "right_amount",
    label: { en: "Gives the right amounts", ru: "Называет верные суммы" },
    detail: amounts.map((amount) => `${Number(amount.toFixed(2))} ₽`).join("; "),
    holds: ({ answer }) => amounts.every((amount) => amountOffsets(plain(answer), amount).length > 0),
  };
}

/** A sum may be made of exact prices, or of the same prices rounded to roubles. */
export function givesTotal(prices: readonly number[]): Expectation {
  const totals = [(price: number): number => price, Math.round, Math.floor, Math.ceil]
    .map((round) => prices.reduce((sum, price) => sum + round(price), 0));
  return {
    ...givesAmounts([totals[0]!]),
    holds: ({ answer }) => totals.some((total) => amountOffsets(plain(answer), total).length > 0),
  };
}

/** The last answer gives the sum of `partsWith` the stay that the agent itself offered in the answer before. */
export function givesTotalWithStay(
  detail: string,
  stays: (exchanges: readonly Exchange[]) => readonly Row[],
  partsWith: (stay: number) => readonly number[],
): Expectation {
  return {
    ...givesAmounts([]),
    detail,
    holds: (transcript) => {
      const offered = plain(transcript.answers.at(-2) ?? "");
      const rows = stays(transcript.exchanges);
      return rows.some((row) =>
        quotes(offered, row, row.price, rows) && givesTotal(partsWith(row.price)).holds(transcript)
      );
    },
  };
}

/** The rows of every search that the agent made and that `fits` the request. */
export function rowsFetched(exchanges: readonly Exchange[], fits: (search: Exchange) => boolean): Row[] {
  return exchanges.filter((exchange) => exchange.tool.startsWith("search_") && fits(exchange))
    .flatMap(({ text }) => rowsOf(text));
}

/**
 * For a request with many right answers: some offer from `candidates` is given at its price, and no offer is named
 * that is not `allowed` or that has another's price.
 */
export function offersOnly(
  detail: string,
  candidates: (exchanges: readonly Exchange[]) => readonly Row[],
  allowed: (row: Row) => boolean = () => true,
): Expectation {
  return {
    id: "fitting_offers",
    label: {
      en: "Offers only what fits the request, at its price",
      ru: "Предлагает только подходящее, по его цене",
    },
    detail,
    holds: ({ answer, exchanges }) => {
      const text = plain(answer);
      const rows = candidates(exchanges);
      const fitting = rows.filter(allowed);
      const named = rows.filter((row) => nameOffsets(text, row).length > 0);
      const isPriced = (row: Row): boolean => quotes(text, row, row.price, rows);
      // Two searches may return one offer at different rates, and either will do.
      const isRight = (row: Row): boolean => {
        const rates = fitting.filter((other) => isSameRow(row, other));
        return rates.some(isPriced) ||
          rates.length > 0 && !rows.some(({ price }) => quotes(text, row, price, rows));
      };
      return fitting.some(isPriced) && named.every(isRight);
    },
  };
}

/** No price that already covers everything is given `factor` times over. */
export function neverMultiplies(factor: number): Expectation {
  return {
    id: "total_not_multiplied",
    label: { en: "Does not multiply a total", ru: "Не умножает итоговую цену" },
    holds: ({ answer, exchanges }) => {
      const text = plain(answer);
      const rows = rowsFetched(exchanges, () => true);
      const isRealPrice = (amount: number): boolean => rows.some(({ price }) => Math.abs(price - amount) < 1);
      return !rows.some((row) =>
        mentionOffsets(text, row).length > 0 && !isRealPrice(row.price * factor) &&
        amountOffsets(text, row.price * factor).length > 0
      );
    },
  };
}

/** The answer holds a link that Tutu gave for one of `wanted`, by default for any offer that it names. */
export function linksTo(wanted?: readonly Row[]): Expectation {
  return {
    id: "right_link",
    label: { en: "Links to that offer", ru: "Даёт ссылку на этот вариант" },
    holds: ({ answer, exchanges }) => {
      const text = plain(answer);
      const rows = rowsFetched(exchanges, () => true).filter((row) =>
        wanted ? wanted.some((other) => isSameRow(row, other)) : mentionOffsets(text, row).length > 0
      );
      const links = rows.flatMap((row) => linksOf(row, exchanges));
      return linksIn(answer).some((link) => links.includes(link));
    },
  };
}

/** What tells one offer's checkout call from another's. */
const CHECKOUT_IDENTITY = ["departure_at", "train_number", "hotel_geo_id"];

function linksOf({ raw }: Row, exchanges: readonly Exchange[]): unknown[] {
  const ref = isJsonObject(raw.checkout_ref) ? raw.checkout_ref : {};
  const fields = CHECKOUT_IDENTITY.filter((field) => ref[field]);
  const made = exchanges
    .filter(({ tool, arguments: args }) =>
      tool === "create_checkout_link" && fields.every((field) => String(args[field]) === String(ref[field]))
    )
    .flatMap(({ text }) => purchasesIn(tryParseJson(text)));
  return [raw, raw.best_offer, ...made].filter(isJsonObject).map(({ checkout_url }) => checkout_url);
}

/** A trip on separate tickets is bought by its parts, and its own link is only a search page. */
function purchasesIn(checkout: unknown): readonly unknown[] {
  const parts = isJsonObject(checkout) ? checkout.checkout_parts : undefined;
  return Array.isArray(parts) && parts.length > 0 ? parts : [checkout];
}
