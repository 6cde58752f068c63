import { brief, recordMatch } from "@tartaria/app-kit/domino";
import { type Action, presetSummaries, seatStreams } from "@tartaria/domino";
import { askLine } from "../io/ask.js";
import { choose } from "../io/choose.js";
import type { Io } from "../io/io.js";
import { wrap } from "../io/layout.js";
import { playAndSave } from "../logs/save.js";
import { askPerson } from "./person.js";
import { type MatchOptions, type Seating, seatPlayers } from "./seats.js";
import { Stage, type StageOptions } from "./stage.js";

const PRIVATE_SCREEN = { enter: "\x1b[?1049h\x1b[H", leave: "\x1b[?1049l" };

/** `domino play`. */
export async function playDomino(io: Io, options: MatchOptions & StageOptions): Promise<void> {
  const seating = await seatPlayers(io, options);
  const people = [...seating.bots.keys()].filter((seat) => !seating.bots[seat]);
  const stage = new Stage(io, options, people);
  await playAndSave(io, options, {
    play: () => run(io, stage, seating, people),
    record: async () => recordMatch(seating.match, stage.transcript.text, io.language),
  });
}

/** The menu's entry: asks which rules, and plays them against bots. */
export async function chooseAndPlay(io: Io): Promise<void> {
  const choices = Object.entries(presetSummaries).map(([value, about], index) => ({
    key: String(index + 1),
    label: `${value}: ${io.say(about)}`,
    value,
  }));
  const rules = await choose(io, io.say({ en: "Which game?", es: "¿A qué jugamos?" }), choices);
  await playDomino(io, { rules });
}

async function run(
  io: Io,
  stage: Stage,
  { match, bots }: Seating,
  people: number[],
): Promise<void> {
  const streams = seatStreams(match);
  const decide = async (seat: number | null): Promise<Action | undefined> => {
    if (seat === null) {
      return people.length === 0 || (await wantsMore(io)) ? { type: "advance" } : undefined;
    }
    const bot = bots[seat];
    if (bot) return bot(match.view(seat), match.legal(), streams(seat));
    stage.pacer.resume();
    const ask = (): Promise<Action | undefined> => askPerson(io, stage, match, seat);
    return people.length > 1 && io.interactive
      ? inPrivate(io, match.setup.players[seat], ask)
      : ask();
  };

  const opening = match.apply({ type: "advance" });
  await stage.present(opening.slice(0, 1));
  if (people.length > 0) await stage.show(welcome(io, stage.width, { match, bots }, people));
  await stage.present(opening.slice(1));
  while (!match.over) {
    const action = await decide(match.turn);
    if (!action) return;
    await stage.present(match.apply(action));
  }
}

function welcome(io: Io, width: number, { match }: Seating, people: number[]): string[] {
  const name = match.setup.players[people[0] ?? 0];
  const you = people.length === 1 ? [{ en: `You are ${name}.`, es: `Tú eres ${name}.` }] : [];
  const text = [...you, ...brief(match.setup.rules)].map((sentence) => io.say(sentence)).join(" ");
  return wrap(text, width - 2).map((line) => `  ${line}`);
}

// At a terminal the result of a hand stays up until it has been read.
async function wantsMore(io: Io): Promise<boolean> {
  if (!io.interactive) return true;
  return choose(io, "", [
    { key: "1", label: io.say({ en: "Next hand", es: "Siguiente mano" }), value: true },
    { key: "q", label: io.say({ en: "Leave", es: "Abandonar" }), value: false },
  ]);
}

// People who share a terminal see their tiles on its second screen, which leaves nothing behind.
async function inPrivate<Value>(io: Io, name = "", work: () => Promise<Value>): Promise<Value> {
  await askLine(
    io,
    io.say({
      en: `${name}, press Enter when only you can see the screen.`,
      es: `${name}, pulsa Enter cuando solo tú veas la pantalla.`,
    }),
  );
  await io.print(PRIVATE_SCREEN.enter);
  try {
    return await work();
  } finally {
    await io.print(PRIVATE_SCREEN.leave);
  }
}
