import { newSeed } from "@tartaria/app-kit";
import { nameSeats, recordMatch, type TableEvent, USUAL_BOT } from "@tartaria/app-kit/domino";
import { type Event, type Match, narrate, replay, type SetupInput, start } from "@tartaria/domino";
import { BOTS, type BotName } from "@tartaria/domino/bots";
import { Host } from "../playback/host.js";
import type { Sitting } from "../playback/sitting.js";
import { Thread } from "../playback/thread.js";
import { language } from "../shell/language.js";
import type { Jobs } from "./worker.js";

/** A match of dominoes that is being played here. */
export type Table = Sitting<Match, Event>;

/** Who can take a seat. */
export const KINDS = ["human", ...BOTS] as const;

const LINGER: Partial<Record<TableEvent["type"], number>> = {
  "hand-started": 1100,
  "redeal-started": 1100,
  "table-joined": 900,
  play: 950,
  pass: 950,
  "hand-ended": 4000,
  "scores-shown": 4000,
};

/** How long an event stays on screen. */
export function linger(event: TableEvent): number {
  if (event.type === "exchange") return event.cause === "redeal" ? 0 : 950;
  return LINGER[event.type] ?? 0;
}

/** A worker for bots, hints or a review. */
export function createThread(): Thread<Jobs> {
  return new Thread(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
}

/** Works out the bots' moves, and hints. */
export const thread = createThread();

/** This tab's match. */
export const host = new Host<Match, Event>({
  name: "domino",
  kinds: KINDS,
  replay,
  linger,
  asksToAdvance: true,
  askBot: ({ id, match }, bot) =>
    thread.call((jobs) =>
      jobs.choose(id, match.setup, bot as BotName, match.view(match.turn ?? 0), match.legal()),
    ),
  hasBegun: ({ playback, people }) =>
    playback.events.value.some(
      (event) => event.type === "play" && (people.length === 0 || people.includes(event.seat)),
    ),
  record: ({ match, playback }) =>
    recordMatch(match, narrate(playback.events.value, language.value), language.value),
});

const USUAL_SEATS = ["human", USUAL_BOT, USUAL_BOT, USUAL_BOT];

/** Opens a match: by default a person and three bots, in pairs. Throws as `start` does. */
export function beginMatch(
  setup: Partial<SetupInput> = {},
  seats: readonly string[] = USUAL_SEATS,
): Table {
  const players = setup.players ?? nameSeats(seats.map(() => undefined));
  return host.begin({ match: start({ ...setup, players, seed: setup.seed || newSeed() }), seats });
}
