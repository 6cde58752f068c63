/** What a table is to play, before it has a server. A game's own form hands one over in a route. */
export interface Plan {
  readonly game: string;
  /** For dominoes `rules`, and perhaps `hands` or `target`; for the card game, `rules`. */
  readonly settings: {
    readonly rules?: unknown;
    readonly hands?: number | null;
    readonly target?: number | null;
  };
  /** How many play. */
  readonly seats: number;
  /** For each seat the bot that was chosen, or null for a person. By default all are people. */
  readonly bots?: readonly (string | null)[];
}

/** The route of the form that opens a table for a plan. */
export function routeOf(plan: Plan): string {
  return `online/new/${encodeURIComponent(JSON.stringify(plan))}`;
}

/** The plan in the last part of such a route, if it has a sound one. The server checks its settings. */
export function readPlan(part = ""): Plan | undefined {
  try {
    const { game, settings, seats, bots } = JSON.parse(decodeURIComponent(part));
    const isSound =
      typeof game === "string" && Number.isInteger(seats) && seats >= 1 && seats <= 16;
    if (!isSound) return undefined;
    return { game, settings: { ...settings }, seats, ...(Array.isArray(bots) && { bots }) };
  } catch {
    return undefined;
  }
}
