import type { JSX } from "preact";

/** The three games. */
export function Home(): JSX.Element {
  return <h1>Tartaria</h1>;
}
