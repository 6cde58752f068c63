import { createNarrator, type Event, replay } from "@tartaria/combat";
import type { Io } from "../io/io.js";
import { Transcript } from "../io/transcript.js";

/** The flags that decide how a match is shown. */
export interface StageOptions {
  readonly json?: boolean;
  readonly pace?: number;
}

/** Where a match is shown. */
export interface Stage {
  readonly transcript: Transcript;
  /** Shows the next events. */
  present(events: readonly Event[]): Promise<void>;
  /** Brings any pauses back after a skip. */
  resume?(): void;
}

/** JSON if asked for, a drawn and paced match at a terminal, or else the plain narration. */
export async function openStage(io: Io, { json, pace }: StageOptions): Promise<Stage> {
  if (io.terminal && !json) return new (await import("./theatre.js")).Theatre(io, pace);
  const transcript = new Transcript(io);
  const tell = createNarrator(io.language);
  return {
    transcript,
    present: (events) => {
      const text = events.map((event) => tell(event).text).join("");
      transcript.keep(text);
      return json ? io.printJson(...events) : io.print(text);
    },
  };
}

/** Runs a replay through the engine, and shows it. */
export async function showReplay(io: Io, snapshot: unknown, options: StageOptions): Promise<void> {
  const { events } = replay(snapshot);
  await (await openStage(io, options)).present(events);
}
