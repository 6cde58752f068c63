import { type Onlooker, printable, type Replay, type TurnGame } from "@tartaria/core";
import { describeResignation, remarksOn } from "@tartaria/online";
import type { Io } from "../io.js";
import type { Screen, ScreenOptions } from "../screen.js";
import type { Visit } from "./connect.js";

/** More events than this at once are the past, and are drawn without pauses. */
const LONGEST_PACED = 40;

/** One of a table's matches, and where it is shown. */
export interface Showing extends ScreenOptions {
  readonly match: number;
  readonly screen: Screen;
}

/** Draws a match's events from the first, and marks each move that a bot made in a person's place. */
export function observer(
  io: Io,
  { client, terminal }: Visit,
  showing: Showing,
): Onlooker<TurnGame> {
  const { screen } = showing;
  let count = 0;
  return {
    observe: (events) =>
      terminal.show(async () => {
        const { table, seat, matches } = client.state;
        const match = matches.find(({ number }) => number === showing.match);
        const remarks = match && remarksOn(match, table);
        // While a bot has their seat, the way back must not wait behind the pauses.
        io.hurried = table?.seats[seat ?? -1]?.away === true || events.length > LONGEST_PACED;
        for (const event of events) {
          const words = remarks?.get(count++);
          if (words) await remark(io, showing, io.say(words));
          await screen.observe([event]);
        }
        io.hurried = false;
      }),
  };
}

/** Tells who resigned from a match that is over, if anyone did. Its events do not. */
export async function tellResignation(
  io: Io,
  { terminal }: Visit,
  showing: Showing,
  replay: Replay,
): Promise<void> {
  const words = describeResignation(replay);
  if (!words) return;
  await terminal.show(() => remark(io, showing, io.say(words)));
  if (showing.json) await io.printJson({ type: "resigned", ...replay.resigned });
}

async function remark(io: Io, { json, screen }: Showing, words: string): Promise<void> {
  const line = `  ${printable(words)}`;
  if (!json) return screen.shown.showLines([line]);
  screen.shown.keep(`${line}\n`);
  io.note(line);
}
