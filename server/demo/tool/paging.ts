import { integer, preset } from "./field.ts";

export const PAGE_FIELDS = {
  page: preset(integer({ minimum: 1, maximum: 10 }), 1, "Which page of the list to return, counted from 1."),
  page_size: preset(integer({ minimum: 1, maximum: 30 }), 10, "How many rows make a page."),
};

export interface Paging {
  readonly page: number;
  readonly page_size: number;
}

export interface Page<T> {
  readonly rows: readonly T[];
  readonly counters: Paging & { readonly total_returned: number; readonly has_more: boolean };
}

export function pageOf<T>(all: readonly T[], { page, page_size }: Paging): Page<T> {
  const rows = all.slice((page - 1) * page_size, page * page_size);
  return {
    rows,
    counters: { page, page_size, total_returned: rows.length, has_more: all.length > page * page_size },
  };
}
