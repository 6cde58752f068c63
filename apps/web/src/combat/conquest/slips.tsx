import type { Snapshot } from "@tartaria/combat";
import { describeSlip, type Slip } from "@tartaria/combat/bots";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../../shell/language.js";
import { notifyError } from "../../shell/notices.js";
import { thread } from "../thread.js";

interface SlipsProps {
  readonly replay: Snapshot;
  /** The seat to review. */
  readonly seat: number;
}

const MOST_SLIPS = 2;

/** The choices that cost a player most, as the expert judges them from what that player knew. */
export function Slips({ replay, seat }: SlipsProps): JSX.Element {
  const [slips, setSlips] = useState<readonly Slip[]>();
  useEffect(() => {
    thread.call((jobs) => jobs.review(replay, seat)).then(setSlips, notifyError);
  }, [replay, seat]);
  const hasWon = replay.outcome.winner === seat;
  return (
    <div class="slips panel" aria-busy={!slips} data-keep-clear>
      <h3>
        {say(
          hasWon
            ? { en: "The choices that cost most", es: "Las decisiones que más costaron" }
            : { en: "Where it was lost", es: "Dónde se perdió" },
        )}
      </h3>
      {slips?.slice(0, MOST_SLIPS).map((slip, place) => (
        <p key={place}>{say(describeSlip(slip))}</p>
      ))}
      {slips?.length === 0 && (
        <p>
          {say({
            en: "No single choice cost much. The rolls and the rival decided it.",
            es: "Ninguna decisión costó mucho. Decidieron las tiradas y el rival.",
          })}
        </p>
      )}
    </div>
  );
}
