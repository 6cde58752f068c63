import * as z from "zod/mini";

const TUNES = [
  "road",
  "village",
  "harbour",
  "woods",
  "dark",
  "watch",
  "lullaby",
  "honours",
  "duel",
] as const;
const AIRS = ["butterflies", "leaves", "fireflies", "dust", "petals"] as const;

/** One of the tunes that the browser's player has. */
export type TuneName =
  "road" | "village" | "harbour" | "woods" | "dark" | "watch" | "lullaby" | "honours" | "duel";

/** How a place looks and sounds. */
export interface Mood {
  /** Its music. By default that is `road`, or `dark` where the hero needs a light. */
  readonly tune?: TuneName;
  /** How much of the light is gone, from 0 to 1. It changes no rule, unlike a map's `dark`. */
  readonly darkness?: number;
  /** What drifts in the air. */
  readonly air?: "butterflies" | "leaves" | "fireflies" | "dust" | "petals";
}

/** What is behind the title. */
export interface TitleScene {
  /** The object that the scene is set at, as `MAP/NAME`. */
  readonly at: string;
  /** Where the hero stands, in tiles to the right of it and down from it. */
  readonly hero?: readonly [number, number];
  /** The middle of the view, likewise. */
  readonly view?: readonly [number, number];
}

/** The screen after the `ending` cue. Its heading is the text `ending.title`, if there is one. */
export interface EndingScene {
  /** The people who stand in a row, with the hero in the middle. */
  readonly cast?: readonly string[];
  /** The item whose icon is shown over the heading. */
  readonly emblem?: string;
}

/** How a world is shown in a browser. All of it is optional, and no rule depends on it. */
export interface Presentation {
  /** By default, the title shows the hero where a game starts. */
  readonly title?: TitleScene;
  /** By default, the ending shows the hero alone. */
  readonly ending?: EndingScene;
  /** The mood of each place, by `map.ID` or `zone.TITLE`. A zone without one has its map's. */
  readonly moods?: Readonly<Record<string, Mood>>;
  /** The control that is taught during a stage of the story, by the stage's id. */
  readonly lessons?: Readonly<Record<string, "walk" | "shoot">>;
  /** The colour behind a person's portrait, as `#rrggbb`, in place of sky and grass. */
  readonly portraits?: Readonly<Record<string, string>>;
  /** The semitones by which a prop rings higher when it is shot, by `MAP/NAME`. */
  readonly pitches?: Readonly<Record<string, number>>;
}

/** The schema of a {@link Presentation}, given that of an id. */
export function presentationSchema(id: z.ZodMiniString<string>): z.ZodMiniType<Presentation> {
  const { optional: maybe, strictObject: shape } = z;
  const within = (most: number): z.ZodMiniInt => z.int().check(z.gte(-most), z.lte(most));
  const offset = maybe(z.tuple([within(100), within(100)]));
  const mood = shape({
    tune: maybe(z.enum(TUNES)),
    darkness: maybe(z.number().check(z.gte(0), z.lte(1))),
    air: maybe(z.enum(AIRS)),
  });
  const cast = z.array(id).check(z.maxLength(40));
  return shape({
    title: maybe(shape({ at: z.string(), hero: offset, view: offset })),
    ending: maybe(shape({ cast: maybe(cast), emblem: maybe(id) })),
    moods: maybe(z.record(z.string(), mood)),
    lessons: maybe(z.record(id, z.enum(["walk", "shoot"]))),
    // The colour goes into a style, where any other text could be the address of an image.
    portraits: maybe(z.record(id, z.string().check(z.regex(/^#[0-9a-fA-F]{6}$/, "color")))),
    pitches: maybe(z.record(z.string(), within(24))),
  });
}
