import type { Journey, Mood as OwnMood, TuneName, View } from "@tartaria/adventure";
import { bossIn } from "@tartaria/adventure/front-end";

/** How a place looks and sounds now. */
export interface Mood {
  readonly tune: TuneName;
  /** How much of the light is gone, from 0 to 1. */
  readonly darkness: number;
  /** What drifts in the air. */
  readonly air?: OwnMood["air"];
}

const DARK = 0.84;

/** The mood of the place where the hero is. A boss has its own tune, and peace lifts a grim one. */
export function moodOf(game: Journey, view: View): Mood {
  const moods = game.world.content.presentation?.moods;
  const isDark = view.light !== null;
  const own = moods?.[view.place] ?? moods?.[`map.${view.map}`] ?? {};
  const { tune = isDark ? "dark" : "road", darkness = 0, air } = own;
  const atRest = game.state.peace && (tune === "watch" || tune === "dark");
  return {
    air,
    tune: bossIn(game, view) ? "duel" : atRest ? "lullaby" : tune,
    darkness: isDark ? DARK : darkness,
  };
}
