import type { Judge } from "../claim.ts";
import { judgeTerms } from "../terms/judging/judge_terms.ts";
import { judgeReviews } from "../terms/reviews.ts";
import { judgeAllOrNone } from "./all_or_none.ts";
import { judgeAspects } from "./aspects.ts";
import { judgeAvailability } from "./availability.ts";
import { judgeBeyondPage } from "./beyond_page.ts";
import { judgeComparisons } from "./comparisons.ts";
import { judgeCounts } from "./counts.ts";
import { judgeFareComparisons } from "./fare_comparisons.ts";
import { judgeNothingElse } from "./nothing_else.ts";
import { judgeCities } from "./other_city.ts";
import { judgeSameness } from "./sameness.ts";
import { judgeStations } from "./stations.ts";
import { judgeSuperlatives } from "./superlatives.ts";
import { judgeTrainNames } from "./train_name.ts";

/** The kinds of claim that are made in words. */
export const STATEMENTS: readonly Judge[] = [
  judgeTerms,
  judgeReviews,
  judgeSuperlatives,
  judgeAspects,
  judgeComparisons,
  judgeFareComparisons,
  judgeSameness,
  judgeAllOrNone,
  judgeNothingElse,
  judgeBeyondPage,
  judgeTrainNames,
  judgeStations,
  judgeCounts,
  judgeAvailability,
  judgeCities,
];
