import { type CountMention, sumOf } from "./read_counts.ts";
import { distinct, type RelativeMention } from "./read_relatives.ts";

/** Bus carriers draw the line between a child and an adult anywhere from here up. */
export const EARLIEST_ADULT_FARE_AGE = 10;

export interface Children {
  /** Absent for «с детьми». */
  readonly count?: number;
  /** Other numbers of children that the words may mean. */
  readonly otherCounts?: readonly number[];
  /** Those that were given, in whole years. */
  readonly ages: readonly number[];
  /** How many were called infants. */
  readonly infants: number;
  /** They certainly travel and certainly are minors. */
  readonly sure: boolean;
  /** An age was given in words that we do not work out: a year of birth, a year at school. */
  readonly hinted?: boolean;
  /** «скоро пять» is four or five on the day of travel. */
  readonly nearBirthday?: boolean;
}

export function readChildren(
  counts: readonly CountMention[],
  relatives: readonly RelativeMention[],
  ages: readonly number[],
  grownUp: number,
  expectsAges: boolean,
): Children | undefined {
  const of = (...kinds: RelativeMention["relative"][]): RelativeMention[] =>
    relatives.filter(({ relative }) => kinds.includes(relative));
  const counted = sumOf(counts, "child");
  const infants = Math.max(sumOf(counts, "infant"), distinct(of("infant")));
  const twins = of("twins").length > 0;
  const singles = Math.max(distinct(of("offspring")) - grownUp, Math.min(1, of("child").length));
  const allAges = ages.length === 1 && twins ? [ages[0]!, ages[0]!] : ages;
  const agedInfants = Math.min(infants, allAges.filter((age) => age < 2).length);
  const count = Math.max(
    Math.max(counted, singles, twins ? 2 : 0) + infants - (counted > 1 ? agedInfants : 0),
    allAges.length + infants - agedInfants,
  );
  const isPlural = of("children").length > 0;
  const isNamed = counted + infants + singles > 0 || twins || isPlural;
  if (!isNamed && ages.length === 0) return undefined;
  const travels = of("child", "children", "twins", "infant").some(({ part }) => part === "with");
  return {
    count: isPlural && counted === 0 && count < 2 ? undefined : count,
    ages: allAges,
    infants,
    sure: (isNamed || expectsAges) && (travels || ages.length > 0 || sumOf(counts, "child", "infant") > 0),
  };
}
