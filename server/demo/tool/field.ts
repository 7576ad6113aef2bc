import { isJsonObject, type JsonObject } from "../../json/json_object.ts";
import { isIsoDate } from "../../language/calendar.ts";
import { unwrapJson } from "../../mcp/unwrap_json.ts";

/** Why a value was refused, under pydantic's name for that kind of fault. */
export class Refusal {
  constructor(readonly type: string, readonly message: string, readonly input: unknown, readonly path = "") {}
}

/** One argument: the schema that the catalog lists, and a reader as lax as pydantic's. */
export interface Field<T> {
  readonly schema: JsonObject;
  read(value: unknown): T | Refusal;
}

interface Range {
  readonly minimum?: number;
  readonly maximum?: number;
}

export const text: Field<string> = {
  schema: { type: "string" },
  read: (value) => typeof value === "string" ? value : new Refusal("string_type", "Expected a string", value),
};

export const date: Field<string> = {
  schema: { format: "date", type: "string" },
  read(value: unknown): string | Refusal {
    const day = typeof value === "string" ? value.replace(/[T ]00:00(:00)?Z?$/, "") : "";
    if (isIsoDate(day)) return day;
    return new Refusal("date_from_datetime_parsing", "Expected a valid date, written YYYY-MM-DD", value);
  },
};

const TRUE_WORDS = ["true", "1", "yes", "y", "on", "t"];
const FALSE_WORDS = ["false", "0", "no", "n", "off", "f"];

export const flag: Field<boolean> = {
  schema: { type: "boolean" },
  read(value: unknown): boolean | Refusal {
    const word = typeof value === "object" ? "" : String(value).toLowerCase();
    if (TRUE_WORDS.includes(word)) return true;
    return FALSE_WORDS.includes(word) ? false : new Refusal("bool_parsing", "Expected true or false", value);
  },
};

export const object: Field<JsonObject> = {
  schema: { additionalProperties: true, type: "object" },
  read(value: unknown): JsonObject | Refusal {
    const parsed = unwrapJson(value);
    return isJsonObject(parsed) ? parsed : new Refusal("dict_type", "Expected an object", value);
  },
};

export function integer(range: Range = {}): Field<number> {
  return numeric("integer", range);
}

export function decimal(range: Range = {}): Field<number> {
  return numeric("number", range);
}

function numeric(type: "integer" | "number", range: Range): Field<number> {
  const { minimum = -Infinity, maximum = Infinity } = range;
  return {
    schema: { ...range, type },
    read(value: unknown): number | Refusal {
      const amount = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
      if (typeof amount !== "number" || !(type === "integer" ? Number.isInteger : Number.isFinite)(amount)) {
        return new Refusal(
          type === "integer" ? "int_parsing" : "float_parsing",
          `Expected a valid ${type}`,
          value,
        );
      }
      if (amount < minimum) return new Refusal("greater_than_equal", `Expected ${minimum} or more`, value);
      if (amount > maximum) return new Refusal("less_than_equal", `Expected ${maximum} or less`, value);
      return amount;
    },
  };
}

export function choice<const T extends string>(...values: readonly T[]): Field<T> {
  const expected = `Expected one of ${values.map((value) => `'${value}'`).join(", ")}`;
  return {
    schema: { enum: values, type: "string" },
    read: (value) => values.find((known) => known === value) ?? new Refusal("literal_error", expected, value),
  };
}

export function list<T>(item: Field<T>): Field<readonly T[]> {
  return {
    schema: { items: item.schema, type: "array" },
    read(value: unknown): readonly T[] | Refusal {
      const parsed = unwrapJson(value);
      if (!Array.isArray(parsed)) return new Refusal("list_type", "Expected a list", value);
      const items: T[] = [];
      for (const [index, entry] of parsed.entries()) {
        const read = item.read(entry);
        if (read instanceof Refusal) return new Refusal(read.type, read.message, read.input, `.${index}`);
        items.push(read);
      }
      return items;
    },
  };
}

export function either<A, B>(first: Field<A>, second: Field<B>): Field<A | B> {
  return {
    schema: { anyOf: [first.schema, second.schema] },
    read(value: unknown): A | B | Refusal {
      const asFirst = first.read(value);
      if (!(asFirst instanceof Refusal)) return asFirst;
      const asSecond = second.read(value);
      return asSecond instanceof Refusal ? asFirst : asSecond;
    },
  };
}

export function required<T>(field: Field<T>, description: string): Field<T> {
  return { schema: { ...field.schema, description }, read: field.read };
}

export function preset<T>(field: Field<T>, fallback: NoInfer<T>, description: string): Field<T> {
  return {
    schema: { ...field.schema, default: fallback, description },
    read: (value) => value === undefined ? fallback : field.read(value),
  };
}

export function optional<T>(field: Field<T>, description: string): Field<T | undefined> {
  const branches = Array.isArray(field.schema.anyOf) ? field.schema.anyOf : [field.schema];
  return {
    schema: { anyOf: [...branches, { type: "null" }], default: null, description },
    read: (value) => value === undefined || value === null ? undefined : field.read(value),
  };
}
