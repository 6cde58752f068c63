import { newSeed } from "@tartaria/app-kit";
import {
  type Action,
  type Character,
  describeField,
  fieldName,
  generateCharacters,
  type Match,
  parseSetup,
  STATS,
  seatStreams,
  start,
} from "@tartaria/combat";
import { TartariaError } from "@tartaria/core";
import { choose } from "../io/choose.js";
import type { Io } from "../io/io.js";
import { playAndSave } from "../logs/save.js";
import { type CharacterFlags, type Checks, loadChecks, loadRoster } from "./characters.js";
import { botOf, readPlayers } from "./seats.js";
import { openStage, type StageOptions } from "./stage.js";

interface PlayOptions extends CharacterFlags, StageOptions {
  readonly seed?: string;
  readonly roster?: string;
  readonly manual?: boolean;
  readonly names?: "offline" | "online";
  readonly players?: string;
  readonly log?: boolean;
}

/** `combat play`. The opening names the seed, drawn or given. */
export async function playCombat(io: Io, options: PlayOptions): Promise<void> {
  const checks = await loadChecks(options);
  // This throws for a bad --date, before a file is blamed for it or anything is typed.
  describeField("birthDate", checks);
  const { date, rules } = checks;
  const asked = options.players ?? (rules.pick === "choice" ? "human,bot" : undefined);
  const seats = asked === undefined ? [] : readPlayers(asked, rules, ["human", "bot", "random"]);
  const seed = options.seed ?? newSeed();
  const characters = await chooseCharacters(io, options, seed, checks);
  const setup = parseSetup({ seed, date, rules, characters });
  const [first, second] = setup.players;
  const match = start({ ...setup, players: [seats[0]?.name ?? first, seats[1]?.name ?? second] });
  const stage = await openStage(io, options);
  const bots = seats.map(({ kind }) => botOf(kind));
  const streams = seatStreams(match);
  const decide = async (seat: 0 | 1): Promise<Action> => {
    const bot = bots[seat];
    if (bot) return bot(match.view(seat), match.legal(), streams(seat));
    const action = await askForCard(io, match, seat);
    stage.resume?.();
    return action;
  };
  await playAndSave(io, options, {
    play: async () => {
      while (!match.over) {
        const action = match.turn === null ? undefined : await decide(match.turn);
        await stage.present(match.apply(action ?? { type: "advance" }));
      }
    },
    record: async () => {
      const { recordMatch } = await import("@tartaria/app-kit/combat");
      return recordMatch(match, stage.transcript.text, io.language);
    },
  });
}

async function chooseCharacters(
  io: Io,
  { roster, manual, names }: PlayOptions,
  seed: string,
  checks: Checks,
): Promise<readonly Character[] | undefined> {
  if (names === "online" && (manual || roster !== undefined)) {
    throw new TartariaError("bad-usage", {
      en: "--names online is for random characters, and cannot be used with --roster or --manual.",
      es: "--names online es para personajes al azar y no puede usarse con --roster ni --manual.",
    });
  }
  if (roster !== undefined) return loadRoster(io, roster, checks);
  if (manual) return (await import("./manual.js")).askForCharacters(io, checks);
  if (names !== "online") return undefined;
  const { withOnlineNames } = await import("@tartaria/app-kit/combat");
  const address = process.env.TARTARIA_NAMES_URL || undefined;
  const named = await withOnlineNames(generateCharacters(seed, checks.rules), checks, address);
  if (named.warning) io.warn(named.warning);
  return named.characters;
}

function askForCard(io: Io, match: Match, seat: 0 | 1): Promise<Action> {
  const { players, picked } = match.view(seat);
  const { name, cards } = players[seat];
  const rival = players.flatMap((player) => player.cards).find(({ id }) => id === picked);
  const title = rival
    ? {
        en: `${name}, who faces ${rival.name}?`,
        es: `${name}, ¿quién luchará contra ${rival.name}?`,
      }
    : { en: `${name}, who fights next?`, es: `${name}, ¿quién lucha ahora?` };
  const choices = match.legal().flatMap((value) => {
    const card = cards.find(({ id }) => value.type === "pick" && id === value.card);
    if (!card) return [];
    const stats = STATS.map((stat) => `${fieldName(stat, io.language)} ${card[stat]}`);
    const label = `${card.name}: ${stats.join(", ")}`;
    return { key: String(cards.indexOf(card) + 1), label, value };
  });
  return choose(io, io.say(title), choices);
}
