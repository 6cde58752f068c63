import type { KnownFacts } from "@tartaria/domino";
import { useWords } from "@tartaria/element-kit";
import { colourOf } from "@tartaria/element-kit/domino";
import { Fragment, type JSX } from "preact";
import { useScene } from "./scene.js";

/** The numbers that a player has shown that they cannot play on. */
export function Lacks({ seat }: { seat: number }): JSX.Element | null {
  const values = useScene().known?.lacks[seat] ?? [];
  const { say } = useWords();
  if (values.length === 0) return null;
  const label = `${say({ en: "Cannot play on", es: "No lleva para" })} ${values.join(", ")}`;
  return (
    <span class="lacks" role="img" aria-label={label} title={label}>
      {say({ en: "no", es: "sin" })}
      {values.map((value, place) => (
        <Fragment key={value}>
          {place > 0 ? ", " : " "}
          <span>{value}</span>
        </Fragment>
      ))}
    </span>
  );
}

/** How many tiles with each number are unseen. */
export function Unseen({ unseen }: Pick<KnownFacts, "unseen">): JSX.Element {
  const { say } = useWords();
  const title = say({ en: "Unseen", es: "Sin ver" });
  const counts = unseen.map((count, value) =>
    say({ en: `${count} with a ${value}`, es: `${count} con ${value}` }),
  );
  return (
    <p class="unseen-counts" role="img" aria-label={`${title}: ${counts.join(", ")}`}>
      <small>{title}</small>
      {unseen.map((count, value) => (
        <span key={value}>
          <b style={{ color: colourOf(value) }}>{value}</b>
          <small>×{count}</small>
        </span>
      ))}
    </p>
  );
}
