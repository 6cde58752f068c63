import type { Match, Snapshot } from "@tartaria/combat";
import type { MatchScreen } from "@tartaria/session";
import type { ComponentChildren, JSX } from "preact";
import { Hall } from "./hall.js";

interface LiveProps {
  readonly connection: MatchScreen<Match>;
  /** The button that follows the ceremony. */
  readonly again: ComponentChildren;
  /** Buttons for under the narration. */
  readonly children?: ComponentChildren;
}

/** The match being played. */
export function Live({ connection, again, children }: LiveProps): JSX.Element {
  return (
    <Hall
      playback={connection.playback}
      replay={connection.replay.value as Snapshot | undefined}
      seats={connection.seats}
      seating={connection.seats.length > 0 ? connection : undefined}
      remarks={connection.remarks.value}
      again={again}
    >
      {children}
    </Hall>
  );
}
