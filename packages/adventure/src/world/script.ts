// Conditions, effects and dialogue: the story's logic, as data that a checker can follow.

/** A number must be from `min` to `max`. With neither, it must be at least 1. */
export interface Between {
  /** The least. */
  readonly min?: number;
  /** The most; 0 tests that there is none. */
  readonly max?: number;
}

/** Something that holds or does not. A list of tests holds when all of them do. */
export type Test =
  | (Between & { readonly flag: string })
  | (Between & { readonly item: string })
  | (Between & { readonly standing: string })
  | { readonly coins: number }
  | { readonly quest: string; readonly is: "new" | "open" | "done" }
  | { readonly any: readonly Test[] };

/** A change to the game. */
export type Effect =
  | { readonly set: string; readonly to?: number }
  | { readonly add: string; readonly by?: number }
  | { readonly give: string; readonly count?: number }
  | { readonly take: string; readonly count?: number }
  | { readonly standing: string; readonly by: number }
  | { readonly coins: number }
  | { readonly lives: number }
  | { readonly xp: number }
  | { readonly start: string }
  | { readonly secret: string }
  | { readonly shop: string }
  | { readonly teleport: string }
  | { readonly cue: "heal" | "peace" | "ending" };

/** A way on through a dialogue. */
export interface Branch {
  /** When it is open. */
  readonly if?: readonly Test[];
  /** What taking it does. */
  readonly effects?: readonly Effect[];
  /** The next line. Without one, the dialogue ends. */
  readonly goto?: string;
}

/** An answer that the player can give. Its text is `say.DIALOGUE.LINE.ID`. */
export interface Answer extends Branch {
  /** Names it within its line. */
  readonly id: string;
}

/** One thing said. Its text is `say.DIALOGUE.LINE`. */
export interface Line {
  /** Who says it, if not the dialogue's speaker; null for the narrator. */
  readonly speaker?: string | null;
  /** What happens as it is said. */
  readonly effects?: readonly Effect[];
  /** What the player may answer. */
  readonly answers?: readonly Answer[];
  /** If there are no answers: the next line, or branches of which the first open one is taken. */
  readonly next?: string | readonly Branch[];
}

/** A conversation. One whose opening branch goes to no line is a silent script, as for a switch. */
export interface Dialogue {
  /** The person who speaks, if any. */
  readonly speaker?: string;
  /** The first open one is taken. */
  readonly start: readonly Branch[];
  /** Its lines, by id. */
  readonly lines: Readonly<Record<string, Line>>;
}

/** The branches that follow a line with no answers. */
export function branchesAfter({ next }: Line): readonly Branch[] {
  return typeof next === "string" ? [{ goto: next }] : (next ?? []);
}

/** Tests with each `any` replaced by what it holds. */
export function simpleTests(tests: readonly Test[] = []): Test[] {
  return tests.flatMap((test) => ("any" in test ? simpleTests(test.any) : test));
}
