import type { Journey, View } from "@tartaria/adventure";
import type { TuneName } from "./sound/tunes.js";
import { bossIn } from "./world.js";

/** How a place looks and sounds. */
export interface Mood {
  readonly tune: TuneName;
  /** How much of the light is gone, from 0 to 1. */
  readonly darkness: number;
  /** What drifts in the air. */
  readonly air?: "butterflies" | "leaves" | "fireflies" | "dust" | "petals";
}

const DARK = 0.84;
const OPEN_COUNTRY: Mood = { tune: "road", darkness: 0, air: "butterflies" };
const MOODS: readonly (readonly [places: RegExp, mood: Mood])[] = [
  [/^map\.tower/, { tune: "lullaby", darkness: 0.3, air: "dust" }],
  [/^map\.court/, { tune: "honours", darkness: 0.12, air: "petals" }],
  [/^map\.johto/, { tune: "johto", darkness: 0.25 }],
  [/^map\.ryndal/, { tune: "ryndal", darkness: 0.25 }],
  [/^zone\.johto/, { ...OPEN_COUNTRY, tune: "johto" }],
  [/^zone\.ryndal/, { tune: "ryndal", darkness: 0 }],
  [/^zone\.(greenwood|pines)/, { tune: "woods", darkness: 0.3, air: "leaves" }],
  [/^zone\.thickets/, { tune: "woods", darkness: 0.1, air: "leaves" }],
  [/^zone\.(hollow|copse)/, { tune: "dark", darkness: DARK, air: "fireflies" }],
  [/^zone\.ruined/, { tune: "watch", darkness: 0.35, air: "dust" }],
  [/cave$/, { tune: "dark", darkness: DARK, air: "dust" }],
  [/^map\.(?!tartaria)/, { tune: "watch", darkness: 0.5, air: "dust" }],
];

/** The mood of the place where the hero is. */
export function moodOf({ state }: Journey, view: View): Mood {
  const mood = MOODS.find(([places]) => places.test(view.place))?.[1] ?? OPEN_COUNTRY;
  const atRest = state.peace && (mood.tune === "watch" || mood.tune === "dark");
  return {
    air: mood.air,
    tune: bossIn(view) ? "duel" : atRest ? "lullaby" : mood.tune,
    darkness: view.light === null ? mood.darkness : DARK,
  };
}
