import type { ComponentChildren, JSX } from "preact";
import { say } from "./language.js";

export { Options } from "@tartaria/element-kit";

interface FieldProps {
  readonly label: string;
  readonly children: ComponentChildren;
}

/** A control under its name. */
export function Field({ label, children }: FieldProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children.
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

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
