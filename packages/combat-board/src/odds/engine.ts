import { odds, simulate } from "@tartaria/combat";

/** The engine's functions that the odds come from, with their answers promised. */
export interface Engine {
  /** As the engine's `odds`. */
  odds(...asked: Parameters<typeof odds>): Promise<ReturnType<typeof odds>>;
  /** As the engine's `simulate`. */
  simulate(...asked: Parameters<typeof simulate>): Promise<ReturnType<typeof simulate>>;
}

const afterPause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Does the sums on the page's own thread, and lets it draw before each. */
export const IN_THE_PAGE: Engine = {
  odds: (...asked) => afterPause().then(() => odds(...asked)),
  simulate: (...asked) => afterPause().then(() => simulate(...asked)),
};
