import type { Rate } from "@tartaria/core";
import { useWords } from "@tartaria/element-kit";
import type { JSX } from "preact";

interface RateChartProps {
  readonly title: string;
  readonly bars: readonly { name: string; rate: Rate | undefined; side?: number }[];
}

/** Shares as bars, each with its 95% interval, against a line at one half. */
export function RateChart({ title, bars }: RateChartProps): JSX.Element {
  const { percent } = useWords();
  return (
    <figure class="rates">
      <figcaption>{title}</figcaption>
      {bars.map(({ name, rate: { rate, interval } = NO_RATE, side }, place) => (
        <div key={place} class={side === undefined ? "" : `side-${side}`}>
          <span>{name}</span>
          <span class="track">
            <i style={{ width: `${100 * rate}%` }} />
            <i style={{ left: `${100 * interval[0]}%`, right: `${100 - 100 * interval[1]}%` }} />
          </span>
          <span>
            <b>{percent(rate, 1)}</b> <small>± {percent((interval[1] - interval[0]) / 2, 1)}</small>
          </span>
        </div>
      ))}
    </figure>
  );
}

const NO_RATE: Rate = { rate: 0, interval: [0, 1] };
const MOST_COLUMNS = 10;

interface HistogramProps {
  readonly title: string;
  /** How often each value, from 0, came up. */
  readonly counts: readonly number[];
}

/** How often each value came up. The last column takes in the long tail. */
export function Histogram({ title, counts }: HistogramProps): JSX.Element {
  const { percent } = useWords();
  const sum = (part: readonly number[]): number => part.reduce((total, count) => total + count, 0);
  const first = counts.findIndex((count) => count > 0);
  const last = Math.min(counts.length, first + MOST_COLUMNS) - 1;
  const shares = [...counts.slice(first, last), sum(counts.slice(last))].map(
    (count) => count / sum(counts),
  );
  return (
    <figure class="histogram">
      <figcaption>{title}</figcaption>
      <ol>
        {shares.map((share, place) => (
          <li key={place}>
            <b>
              {first + place}
              {first + place === last && last < counts.length - 1 && "+"}
            </b>
            <i style={{ height: `${(90 * share) / Math.max(...shares)}px` }} />
            <small>{percent(share)}</small>
          </li>
        ))}
      </ol>
    </figure>
  );
}
