import type { Localized } from "@tartaria/core";

/** What a preview tells its page, on connecting and after each change. */
export interface Status {
  /** Names the last version of the world that could be played, if there has been one. */
  readonly version: string | undefined;
  /** What that version's saves are kept under. */
  readonly saves: string;
  /** Whether the files, as they now are, cannot be played. */
  readonly broken: boolean;
  /** The first of their mistakes, each with its place. */
  readonly mistakes: readonly (Localized & { readonly path?: string })[];
  /** The number of all their mistakes. */
  readonly count: number;
}
