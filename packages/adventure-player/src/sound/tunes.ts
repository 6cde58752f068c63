// The music. A part is a row of quavers: a degree of the scale, raised by `'` or lowered by `,` an
// octave; `-` to hold; `.` to rest. Bars are parted by `|`. The lullaby comes back in the minor
// as `watch`, at speed as `duel`, and in full as `honours`.
import type { TuneName } from "@tartaria/adventure";

/** A piece, which goes round and round. */
export interface Tune {
  /** Quavers to a minute. */
  readonly pace: number;
  /** The keynote, as a MIDI number. */
  readonly key: number;
  /** The semitones of each degree. */
  readonly scale: readonly number[];
  readonly voice: OscillatorType;
  readonly melody: string;
  /** The degree of each bar's chord. */
  readonly chords: string;
  /** A bar each of accompaniment, in degrees above the chord's root. */
  readonly harp: string;
  readonly bass: string;
  /** A bar of `o` for a drum and `x` for a cymbal. */
  readonly drums?: string;
}

const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const MINOR = [0, 2, 3, 5, 7, 8, 10];
const DORIAN = [0, 2, 3, 5, 7, 9, 10];

const LULLABY = {
  melody: `
    3 - 5 - 6 - - 5 | 3 - 2 - 1 - - - | 4 - 6 - 1' - - 6 | 5 - 3 - 2 - - - |
    3 - 5 - 6 - - 5 | 3 - 2 - 1 - 6, - | 2 - 3 - 2 - 7, - | 1 - - - - - . . |
    6 - 1' - 6 - 4 - | 5 - 3 - 1 - - - | 4 - 6 - 4 - 2 - | 5 - - - 2 - - - |
    3 - 5 - 6 - - 5 | 1' - 6 - 4 - - - | 2 - 3 - 2 - 7, - | 1 - - - - - . .`,
  chords: "1645165141251451",
};

/** Every tune. */
export const TUNES = {
  lullaby: {
    ...LULLABY,
    pace: 150,
    key: 72,
    scale: MAJOR,
    voice: "sine",
    harp: "1 5 1' 3' 1' 5 3 5",
    bass: "1 - - - - - - -",
  },
  watch: {
    ...LULLABY,
    pace: 116,
    key: 69,
    scale: MINOR,
    voice: "sine",
    harp: "1 . 5 . 3' . . .",
    bass: "1 - - - - - - -",
  },
  duel: {
    ...LULLABY,
    pace: 330,
    key: 69,
    scale: MINOR,
    voice: "sawtooth",
    harp: "1' 5 3 5 1' 5 3' 5",
    bass: "1 1 1' 1 1 1' 5 1'",
    drums: "o x x o o x o x",
  },
  honours: {
    ...LULLABY,
    pace: 200,
    key: 72,
    scale: MAJOR,
    voice: "square",
    harp: "1 3 5 1' 3' 1' 5 3",
    bass: "1 - 5 - 1 - 5 -",
    drums: "o . x x o . x .",
  },
  road: {
    pace: 252,
    key: 67,
    scale: MAJOR,
    voice: "square",
    melody: `
      1 - - 5, 1 2 3 4 | 5 - - - 3 - 5 - | 6 - - 5 4 - 6 - | 5 - - - - - . . |
      6 - - 7 1' - 6 - | 5 - 3 - 1 - 3 - | 4 - 3 - 2 - 1 - | 2 - - - - - . . |
      1 - - 5, 1 2 3 4 | 5 - - - 3 - 5 - | 6 - - 7 1' - 2' - | 3' - - - 1' - - - |
      2' - 1' - 6 - 4 - | 5 - 1' - 5 - 3 - | 2 - 5 - 7, - 2 - | 1 - - - - - . . |
      3 - - - 6 - - - | 5 - - - 3 - - - | 4 - - 5 6 - 4 - | 3 - - - 1 - - - |
      2 - - 3 4 - 6 - | 1' - - - 6 - - - | 7 - 5 - 2' - 7 - | 5 - - - - - . .`,
    chords: "114161251146215163412455",
    harp: ". 5 3' 5 . 5 1' 5",
    bass: "1 - . 1 5 - 1 .",
    drums: "o . x . o o x .",
  },
  village: {
    pace: 230,
    key: 65,
    scale: MAJOR,
    voice: "triangle",
    melody: `
      5 - 3 4 5 - | 1' - - - 5 - | 6 - 4 5 6 - | 5 - - - 3 - | 4 - 2 3 4 - | 3 - 1 2 3 - | 2 - 5 - 7, - | 2 - - - . . |
      5 - 3 4 5 - | 1' - - - 3' - | 2' - 1' - 6 - | 5 - - - 3 - | 4 - 6 - 4 - | 3 - 5 - 3 - | 2 - - 3 2 - | 1 - - - . .`,
    chords: "1141215511414151",
    harp: ". . 3' . 5' .",
    bass: "1 - . . . .",
  },
  harbour: {
    pace: 290,
    key: 62,
    scale: DORIAN,
    voice: "square",
    melody: `
      1' - 5 5 - 3 | 5 - 1' 5 - - | 7 - 4 4 - 2 | 4 - 7 4 - - | 1' - 5 5 - 3 | 5 6 7 1' - 3' | 2' - 7 4 - 7 | 1' - - - - . |
      3' - 3' 2' - 7 | 2' - 2' 7 - 4 | 1' - 1' 6 - 4 | 5 - - 5 6 7 | 1' - 5 3' - 1' | 2' - 7 4 - 2 | 5 - 4 2 - 7, | 1 - - - - .`,
    chords: "1177117137451751",
    harp: ". 3' 5 . 3' 5",
    bass: "1 - . 5 - .",
    drums: "o . x o . x",
  },
  woods: {
    pace: 200,
    key: 64,
    scale: DORIAN,
    voice: "triangle",
    melody: `
      1 - 3 - 5 - - 4 | 6 - - - 4 - - - | 5 - 7 - 1' - 7 5 | 4 - - - - - . . |
      3 - 5 - 7 - - 5 | 4 - 2 - 7, - - - | 1 - 4 - 6 - 5 4 | 5 - - - - - . . |
      . . 1' 7 5 - - - | . . 6 5 4 - - - | . . 5 4 3 - 5 - | 2 - - - - - . . |
      3 - 2 - 3 - 5 - | 4 - - - 6 - - - | 5 - 2 - 7, - 2 - | 1 - - - - - . .`,
    chords: "1417374114353451",
    harp: "1 5 1' 5 3' 5 1' 5",
    bass: "1 - - . 1 - . .",
    drums: "o . . . . . x .",
  },
  dark: {
    pace: 130,
    key: 62,
    scale: MINOR,
    voice: "sine",
    melody: `
      5 - - - . . 6 5 | . . . . 3 - - - | 1' - - - . . 6 - | 5 - - - . . . . |
      4 - - - . . 6 4 | . . . . 3 - 1 - | 2 - - - 5 - - - | . . . . . . . .`,
    chords: "11614655",
    harp: "1 . . 5 . . 2' .",
    bass: "1 - - - - - . .",
  },
} satisfies Record<TuneName, Tune>;
