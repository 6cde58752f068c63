import { localDate, newSeed } from "@tartaria/app-kit";
import { recordMatch } from "@tartaria/app-kit/combat";
import { type Event, type Match, narrate, replay, type SetupInput, start } from "@tartaria/combat";
import { Host } from "../playback/host.js";
import type { Sitting } from "../playback/sitting.js";
import { Thread } from "../playback/thread.js";
import { language } from "../shell/language.js";
import type { Jobs } from "./worker.js";

/** A match of the Iron Throne that is being played here. */
export type Bout = Sitting<Match, Event>;

/** Who the first player faces, under rules that let them choose. */
export type Rival = "bot" | "human";

const LINGER: Readonly<Record<Event["type"], number>> = {
  "match-started": 3200,
  "round-started": 1500,
  attack: 850,
  counter: 850,
  dodge: 850,
  heal: 700,
  death: 1300,
  reward: 1300,
  "round-drawn": 1500,
  "match-ended": 1,
};

/** How long an event stays on screen. */
export const linger = ({ type }: Event): number => LINGER[type];

/** Works out the bot's picks, the odds and simulations. */
export const thread = new Thread<Jobs>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

/** This tab's match. */
export const host = new Host<Match, Event>({
  name: "combat",
  kinds: ["human", "bot"],
  replay,
  linger,
  asksToAdvance: false,
  askBot: ({ match }) =>
    thread.call((jobs) => jobs.pick(match.setup, match.view(match.turn ?? 0), match.legal())),
  hasBegun: ({ match }) => match.view(0).rounds > 0,
  record: ({ match, playback }) =>
    recordMatch(match, narrate(playback.events.value, language.value), language.value),
});

/** Opens a match. What the setup leaves out is drawn at random, or is the usual. */
export function beginMatch(setup: Partial<SetupInput> = {}, rival: Rival = "bot"): Bout {
  const match = start({ ...setup, seed: setup.seed || newSeed(), date: localDate() });
  const seats = match.setup.rules.pick === "choice" ? ["human", rival] : [];
  return host.begin({ match, seats });
}
