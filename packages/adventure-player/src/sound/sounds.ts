import type { Event, World } from "@tartaria/adventure";

/** A sound, in ZzFX's terms. Times are in seconds. */
export interface Sound {
  readonly volume: number;
  readonly hertz: number;
  readonly sustain?: number;
  readonly release: number;
  /** 0 for a sine, 1 for a triangle, 2 for a saw, 4 for noise. */
  readonly shape: number;
  readonly slide?: number;
  readonly noise?: number;
  /** It is played once at each of these semitones above its pitch, in turn. */
  readonly notes?: readonly number[];
}

const chime = (hertz: number, ...notes: number[]): Sound => ({
  volume: 0.45,
  hertz,
  sustain: 0.05,
  release: 0.22,
  shape: 1,
  notes,
});

/** Every sound. Most are named after the event that they go with. */
export const SOUNDS = {
  tick: { volume: 0.2, hertz: 880, release: 0.03, shape: 1 },
  voice: { volume: 0.16, hertz: 260, sustain: 0.02, release: 0.02, shape: 1 },
  drawn: { volume: 0.3, hertz: 1320, release: 0.12, shape: 0, notes: [0, 7] },
  shot: { volume: 0.45, hertz: 620, release: 0.1, shape: 1, slide: -9, noise: 0.6 },
  "held-shot": {
    volume: 0.6,
    hertz: 480,
    sustain: 0.03,
    release: 0.18,
    shape: 2,
    slide: -3.5,
    noise: 0.8,
  },
  "arrow-stuck": { volume: 0.3, hertz: 170, release: 0.05, shape: 1, slide: -6, noise: 1 },
  "enemy-hit": {
    volume: 0.8,
    hertz: 190,
    sustain: 0.02,
    release: 0.1,
    shape: 2,
    slide: -2,
    noise: 2,
  },
  "enemy-died": {
    volume: 0.7,
    hertz: 130,
    sustain: 0.05,
    release: 0.3,
    shape: 4,
    slide: -0.5,
    noise: 1,
  },
  deflected: { volume: 0.4, hertz: 1900, release: 0.14, shape: 1, noise: 0.1 },
  warded: chime(1047, 0, 12),
  shielded: { volume: 0.5, hertz: 240, release: 0.12, shape: 1, noise: 0.3, notes: [0, -1] },
  "shield-broken": {
    volume: 0.6,
    hertz: 1500,
    release: 0.3,
    shape: 4,
    noise: 2,
    notes: [0, -5, -12],
  },
  "shield-raised": { volume: 0.4, hertz: 150, sustain: 0.1, release: 0.25, shape: 1, slide: 2 },
  "switched-on": { volume: 0.5, hertz: 784, release: 1.1, shape: 0, notes: [0, 12] },
  kindled: { volume: 0.5, hertz: 160, sustain: 0.08, release: 0.4, shape: 4, slide: 1, noise: 3 },
  "switched-off": { volume: 0.3, hertz: 392, release: 0.16, shape: 1, notes: [0, -7] },
  "group-done": chime(587, 0, 7, 12, 16, 19),
  "trap-struck": { volume: 0.4, hertz: 80, sustain: 0.04, release: 0.22, shape: 4, noise: 2 },
  trapped: { volume: 0.6, hertz: 520, release: 0.08, shape: 2, noise: 3, notes: [0, -6] },
  windup: { volume: 0.3, hertz: 140, sustain: 0.12, release: 0.1, shape: 2, slide: 1.5 },
  strike: { volume: 0.35, hertz: 300, release: 0.16, shape: 4, slide: -2 },
  ambush: { volume: 0.5, hertz: 110, sustain: 0.05, release: 0.14, shape: 2, notes: [0, 6] },
  phase: { volume: 0.7, hertz: 70, sustain: 0.4, release: 0.6, shape: 2, noise: 0.5, slide: 0.2 },
  "hero-hurt": {
    volume: 0.8,
    hertz: 320,
    sustain: 0.06,
    release: 0.2,
    shape: 2,
    slide: -1.8,
    noise: 0.4,
  },
  "hero-fell": chime(392, 0, -2, -4, -5, -9, -12),
  "bush-cut": { volume: 0.4, hertz: 900, release: 0.15, shape: 4, noise: 4 },
  "prop-shot": { volume: 0.6, hertz: 659, release: 0.9, shape: 0 },
  "chest-opened": chime(392, 0, 4, 7, 12),
  "chest-empty": chime(294, 0, -1, -5),
  coins: { volume: 0.25, hertz: 1319, release: 0.14, shape: 1, notes: [0, 5] },
  lives: chime(659, 0, 3, 8),
  item: chime(784, 0, 5),
  equipped: { volume: 0.4, hertz: 330, release: 0.07, shape: 2, notes: [0, 7] },
  learnt: chime(523, 0, 7, 12, 16),
  cast: { volume: 0.3, hertz: 900, release: 0.25, shape: 0, slide: -3 },
  bite: { volume: 0.6, hertz: 988, release: 0.07, shape: 2, notes: [0, 0] },
  caught: chime(587, 0, 4, 7),
  "fish-lost": chime(330, 0, -3),
  "quest-started": chime(523, 0, 5, 9),
  "quest-advanced": chime(659, 0, 3),
  "quest-done": chime(523, 0, 4, 7, 12, 7, 12),
  "level-reached": chime(392, 0, 5, 9, 12, 17, 21),
  "secret-found": chime(740, 0, 3, 1, 6, 10, 13),
  peace: {
    volume: 0.5,
    hertz: 523,
    sustain: 0.1,
    release: 1.4,
    shape: 0,
    notes: [0, 4, 7, 11, 14, 19],
  },
  portal: { volume: 0.3, hertz: 200, sustain: 0.05, release: 0.2, shape: 0, slide: 4 },
} satisfies Record<string, Sound>;

/** The name of a sound. */
export type SoundName = keyof typeof SOUNDS;

/** The sound of an event, and by how many semitones to raise it. */
export function soundOf(
  event: Event,
  { content, things }: World,
): readonly [SoundName, number] | undefined {
  if (event.type === "arrived") return event.text.startsWith("map.") ? ["portal", 0] : undefined;
  if (event.type === "item" && event.amount < 0) return undefined;
  if (event.type === "switched-on" && things.get(event.id)?.shines) return ["kindled", 0];
  const rings = event.type === "prop-shot" || event.type === "switched-on";
  const raised = rings ? (content.presentation?.pitches?.[event.id] ?? 0) : 0;
  return event.type in SOUNDS ? [event.type as SoundName, raised] : undefined;
}
