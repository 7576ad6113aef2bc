/** The members to keep of an object, or of each object in a list. Any other value stays whole. */
export interface Outline {
  /** The named members, by the length of their keys. */
  readonly members: readonly (readonly OutlineMember[] | undefined)[];
  readonly keepsOthers: boolean;
}

export interface OutlineMember {
  readonly key: string;
  /** `undefined` keeps it whole. */
  readonly outline: Outline | undefined;
}

/** `true` keeps a member whole. Keys are plain ASCII. */
export function outlineOf(
  named: Readonly<Record<string, Outline | true>>,
  { keepsOthers = false } = {},
): Outline {
  const members: OutlineMember[][] = [];
  for (const [key, kept] of Object.entries(named)) {
    (members[key.length] ??= []).push({ key, outline: kept === true ? undefined : kept });
  }
  return { members, keepsOthers };
}
