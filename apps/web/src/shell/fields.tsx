import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { say } from "./language.js";

interface OptionsProps<Value> {
  readonly legend: string;
  readonly options: readonly { value: Value; name: string; about?: string }[];
  readonly chosen: Value;
  readonly onChoose: (value: Value) => void;
}

/** One choice among a few, all in sight. */
export function Options<Value>(props: OptionsProps<Value>): JSX.Element {
  const { legend, options, chosen, onChoose } = props;
  const group = useId();
  return (
    <fieldset class={options[0]?.about ? "options described" : "options"}>
      <legend>{legend}</legend>
      <div>
        {options.map(({ value, name, about }) => (
          <label key={String(value)}>
            <input
              type="radio"
              name={group}
              checked={value === chosen}
              onChange={() => onChoose(value)}
            />
            <b>{name}</b> {about && <small>{about}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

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
