import { warningSeconds } from "@tartaria/online";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../shell/language.js";
import type { SiteTable } from "./site-table.js";

const TICK_MS = 250;

/** What a table's clock shows. */
export interface TimeLeft {
  readonly seconds: number;
  /** Whether it is time to warn the mover. */
  readonly isShort: boolean;
}

/** The time left for the move, if a clock runs. The component is drawn again as it changes. */
export function useTimeLeft(remote: SiteTable): TimeLeft | undefined {
  const { deadline, table } = remote.state.value;
  const clock = table?.clock ?? 0;
  // The deadline allows for the moves that are still being shown, so the count starts from the clock's own length.
  const count = (): number =>
    Math.max(0, Math.min(clock, Math.ceil(((deadline ?? 0) - Date.now()) / 1000)));
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = deadline === null ? undefined : setInterval(() => redraw(count()), TICK_MS);
    return () => clearInterval(timer);
  }, [deadline]);
  if (deadline === null) return undefined;
  const seconds = count();
  return { seconds, isShort: seconds <= warningSeconds(clock) };
}

/** The clock, while it runs. */
export function Countdown({ remote }: { readonly remote: SiteTable }): JSX.Element | null {
  const time = useTimeLeft(remote);
  if (!time) return null;
  const { seconds, isShort } = time;
  return (
    <b
      role="timer"
      class={isShort ? "countdown short" : "countdown"}
      aria-label={say({ en: "Time left", es: "Tiempo restante" })}
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </b>
  );
}
