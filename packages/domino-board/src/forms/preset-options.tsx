import { type PresetName, presetFamilies, rulesName } from "@tartaria/domino";
import { useWords } from "@tartaria/element-kit";
import type { JSX } from "preact";

/** The presets by family, for a `select`. */
export function PresetOptions({
  omit = [],
}: {
  readonly omit?: readonly PresetName[];
}): JSX.Element[] {
  const { say } = useWords();
  return presetFamilies
    .map(({ heading, names }) => ({ heading, names: names.filter((name) => !omit.includes(name)) }))
    .filter(({ names }) => names.length > 0)
    .map(({ heading, names }) => (
      <optgroup key={heading.en} label={say(heading)}>
        {names.map((name) => (
          <option key={name} value={name}>
            {say(rulesName(name))}
          </option>
        ))}
      </optgroup>
    ));
}
