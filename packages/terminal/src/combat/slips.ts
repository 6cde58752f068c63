import type { Extensions } from "@tartaria/combat";
import { describeSlip, review } from "@tartaria/combat/bots";
import { printLines } from "../charts.js";
import type { Io } from "../io.js";
import { wrap } from "../layout.js";

const MOST_SLIPS = 3;

/** Tells the people in some seats of a finished match which of their choices cost them most. */
export async function tellSlips(
  io: Io,
  snapshot: unknown,
  seats: readonly number[],
  extensions: Extensions | undefined,
): Promise<void> {
  const slips = seats.flatMap((seat) =>
    review(snapshot, seat, { extensions }).slice(0, MOST_SLIPS),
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
