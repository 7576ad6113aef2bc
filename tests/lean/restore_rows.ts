import type { Json } from "../support/shared.ts";

const isObject = (value: Json) => typeof value === "object" && value !== null && !Array.isArray(value);

function merge(row: Json, shared: Json = {}): Json {
  const merged = { ...shared, ...row };
  for (const [key, value] of Object.entries(shared)) {
    if (isObject(value) && isObject(row[key])) merged[key] = merge(row[key], value);
  }
  return merged;
}

/** Reads a lean list as its keys tell a model to: each `same_for_*` goes back into the rows that it names. */
export function restoreRows(page: Json, list: string, rows: Json[] = page[list]): Json[] {
  return rows.map((row) => {
    let whole = merge(row, page[`same_for_all_${list}`]);
    for (const [title, table] of Object.entries<Json>(page)) {
      const key = title.split(`same_for_${list}_by_`)[1];
      if (key && key in row) whole = merge(whole, table[row[key]]);
    }
    if (whole.seats) whole.seats = restoreRows(whole, "seats");
    if (whole.rates) whole.rates = restoreRows(page, "rates", whole.rates);
    if (whole.variants) {
      // In a multitransport search the rows are `variants` too, and these two keys are about the rows.
      const { same_for_all_variants: _all, same_for_variants_by_transport: _mode, ...fares } = page;
      whole.variants = restoreRows(fares, "variants", whole.variants);
    }
    return Object.fromEntries(Object.entries(whole).filter(([key]) => !key.startsWith("same_for_")));
  });
}
