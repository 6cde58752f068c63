// A table's rules for a guest, who may know the presets but cannot know what the host has changed.
import type { Localized } from "./language.js";

/** How to play under some rules, set against the preset that they are most like. */
export interface Briefing {
  /** The name of that preset. */
  readonly preset: string;
  /** Whether they are that preset. */
  readonly isPreset: boolean;
  /** The sentences that hold for these rules alone. */
  readonly changed: readonly Localized[];
  /** Those that hold for the preset alone. */
  readonly dropped: readonly Localized[];
  /** Those that hold for both. */
  readonly shared: readonly Localized[];
}

/** A part of a briefing, as it is shown. */
export interface BriefingSection {
  /** Which of the briefing's sentences it has. */
  readonly kind: "changed" | "dropped" | "shared";
  /** There is none where the rules are the preset's. */
  readonly heading?: Localized;
  /** What it says. */
  readonly sentences: readonly Localized[];
}

/** Sets whole rules against the nearest preset, given a way to put any rules in sentences. */
export function brief<Rules extends object>(
  rules: Rules,
  presets: Readonly<Record<string, Rules>>,
  explain: (rules: Rules) => readonly Localized[],
): Briefing {
  const nearest = Object.entries(presets)
    .map(([name, usual]) => ({ name, usual, distance: countDifferences(rules, usual) }))
    .reduce((best, next) => (next.distance < best.distance ? next : best));
  const [own, usual] = [explain(rules), explain(nearest.usual)];
  const isIn = (list: readonly Localized[], { en }: Localized): boolean =>
    list.some((other) => other.en === en);
  return {
    preset: nearest.name,
    isPreset: nearest.distance === 0,
    changed: own.filter((sentence) => !isIn(usual, sentence)),
    dropped: usual.filter((sentence) => !isIn(own, sentence)),
    shared: own.filter((sentence) => isIn(usual, sentence)),
  };
}

/** A briefing in the order to read it: what differs from the preset, which is called `name`, comes first. */
export function sectionsOf(
  { changed, dropped, shared }: Briefing,
  name: Localized,
): BriefingSection[] {
  if (changed.length + dropped.length === 0) return [{ kind: "shared", sentences: shared }];
  const sections: BriefingSection[] = [
    {
      kind: "changed",
      heading: { en: `Unlike “${name.en}”:`, es: `A diferencia de «${name.es}»:` },
      sentences: changed,
    },
    {
      kind: "dropped",
      heading: { en: `Left out of “${name.en}”:`, es: `De «${name.es}» no vale aquí:` },
      sentences: dropped,
    },
    { kind: "shared", heading: { en: "As usual:", es: "Como siempre:" }, sentences: shared },
  ];
  return sections.filter(({ sentences }) => sentences.length > 0);
}

// The order of fields does not count, and one that is left out is the same as one that is off.
function countDifferences(one: unknown, other: unknown): number {
  if (!isTree(one) || !isTree(other)) return Number((one ?? false) !== (other ?? false));
  const keys = [...new Set([...Object.keys(one), ...Object.keys(other)])];
  return keys.reduce((sum, key) => sum + countDifferences(one[key], other[key]), 0);
}

function isTree(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null;
}
