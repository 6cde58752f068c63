import { describeSlip, review } from "@tartaria/combat/bots";
import { printLines } from "@tartaria/terminal/charts";
import type { Io } from "@tartaria/terminal/io";
import { wrap } from "@tartaria/terminal/layout";
import { PLUGGED } from "../bots/plugged.js";

const MOST_SLIPS = 3;

/** Tells the people in some seats of a finished match which of their choices cost them most. */
export async function tellSlips(
  io: Io,
  snapshot: unknown,
  seats: readonly number[],
): Promise<void> {
  const slips = seats.flatMap((seat) =>
    review(snapshot, seat, { extensions: PLUGGED.combat.extensions }).slice(0, MOST_SLIPS),
  );
  if (slips.length === 0) return;
  const title = io.say({ en: "The choices that cost most", es: "Las decisiones que más costaron" });
  const lines = slips.flatMap((slip) =>
    wrap(io.say(describeSlip(slip)), Math.min(io.width, 100) - 3).map(
      (line, row) => `${row === 0 ? "-" : " "} ${line}`,
    ),
  );
  await printLines(io, ["", io.colors.bold(title), ...lines]);
}
