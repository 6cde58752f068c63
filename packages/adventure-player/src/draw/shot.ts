import type { Journey, View } from "@tartaria/adventure";
import type { TrapTile } from "@tartaria/adventure/front-end";
import type { MapArt } from "./map-art.js";
import type { Frame } from "./painter.js";

/** One moment of a game, and how it is being looked at. */
export interface Shot {
  readonly game: Journey;
  readonly view: View;
  /** The map that the hero is on. */
  readonly art: MapArt;
  readonly frame: Frame;
  /** Ticks of animation, which go on while the game waits. */
  readonly time: number;
  /** The same for signs that need not move, which is 0 with reduced motion. */
  readonly sway: number;
  /** The tiles of traps that are in the frame. */
  readonly traps: readonly TrapTile[];
  /** Whether the hero has just moved. */
  readonly walking: boolean;
  /** When each enemy or prop was last hit, by its id. */
  readonly hits: ReadonlyMap<string, number>;
}
