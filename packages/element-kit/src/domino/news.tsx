import type { JSX } from "preact";

interface NewsLineProps {
  /** What the engine's `latestNews` gives. */
  readonly news: { readonly text: string; readonly verdict?: string; readonly winner?: string };
  /** Whether screen readers hear all the news elsewhere. */
  readonly isNarrated?: boolean;
}

/** The latest event in a line. When a hand ends, how it did; when the match does, who won. Its styles are in `news.css`. */
export function NewsLine({
  news: { text, verdict, winner },
  isNarrated,
}: NewsLineProps): JSX.Element {
  const role = isNarrated ? undefined : "status";
  if (!verdict)
    return (
      <p role={role} aria-hidden={isNarrated}>
        {text}
      </p>
    );
  return (
    <p role={role} class={winner ? "verdict final" : "verdict"}>
      {text} {winner ? verdict : <b>{verdict}</b>} {winner && <b>{winner}</b>}
    </p>
  );
}
