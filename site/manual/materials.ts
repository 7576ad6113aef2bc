import type { ClaimExamples } from "../widgets/claim_example.ts";
import type { Manual, ManualPage } from "./manual.ts";

/** Everything that the docs page is made from. The build gathers it; drawing it takes no I/O. */
export interface Materials {
  readonly manual: Manual;
  readonly version: string;
  /** A picture as a `data:` URL, by its path from site/docs. */
  readonly picture: (href: string) => string | undefined;
  readonly examples: ClaimExamples | undefined;
  /** By tool name. Only with recordings at hand: Tutu's own text is not in the repository. */
  readonly descriptions: ReadonlyMap<string, DescriptionPair> | undefined;
  /** The file of the demo viewer, when it lies beside the page. */
  readonly demoViewer?: string;
}

export interface DescriptionPair {
  readonly before: Description;
  readonly after: Description;
}

export interface Description {
  readonly text: string;
  readonly tokens: number;
}

export interface PageContext {
  readonly page: ManualPage;
  readonly materials: Materials;
  /** Tells of a fault in the page, such as a broken link. The rest is still drawn. */
  readonly report: (problem: string) => void;
}
