import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface OptionsProps<Value> {
  readonly legend: string;
  readonly options: readonly { value: Value; name: string; about?: string }[];
  readonly chosen: Value;
  readonly onChoose: (value: Value) => void;
}

/** One choice among a few, all in sight. Its styles are in `panels.css`. */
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
