import { Field, Options } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { say } from "./language.js";

export { Field, Options };

interface SeedFieldProps {
  readonly seed: string;
  readonly onInput: (seed: string) => void;
}

/** The seed of a game, which may be left empty. */
export function SeedField({ seed, onInput }: SeedFieldProps): JSX.Element {
  return (
    <Field label={say({ en: "Seed", es: "Semilla" })}>
      <input
        value={seed}
        size={10}
        maxLength={200}
        placeholder={say({ en: "random", es: "al azar" })}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </Field>
  );
}
