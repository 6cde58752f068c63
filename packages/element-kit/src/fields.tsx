import type { Localized } from "@tartaria/core";
import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { useId } from "preact/hooks";
import { useWords } from "./shadow/words.js";

/** Words to be said in the reader's language, or a text that needs no translating. */
type Name = Localized | string;

interface ChoiceProps<Value> {
  readonly label: Name;
  readonly options: readonly (readonly [value: Value, name: Name, about?: Name])[];
  readonly chosen: NoInfer<Value>;
  readonly onChoose: (value: NoInfer<Value>) => void;
}

type TextProps = InputHTMLAttributes<HTMLInputElement> & {
  readonly label: Name;
  readonly onText: (text: string) => void;
};

/** A control under its name. */
export function Field(props: { label: Name; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children.
    <label class="field">
      <span>{useWords().say(props.label)}</span>
      {props.children}
    </label>
  );
}

/** A box to type in, under its name. */
export function TextField({ label, onText, ...input }: TextProps): JSX.Element {
  return (
    <Field label={label}>
      <input {...input} onInput={({ currentTarget }) => onText(currentTarget.value)} />
    </Field>
  );
}

/** One choice from a list that drops down, under its name. */
export function Select<Value>(props: ChoiceProps<Value> & { disabled?: boolean }): JSX.Element {
  const { label, options, chosen, disabled, onChoose } = props;
  const { say } = useWords();
  const choose = (place: number): void => options[place] && onChoose(options[place][0]);
  return (
    <Field label={label}>
      <select
        value={`${chosen ?? ""}`}
        disabled={disabled}
        onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}
      >
        {options.map(([value, name]) => (
          <option key={value} value={`${value ?? ""}`}>
            {say(name)}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** One choice among a few, all in sight. Its styles are in `panels.css`. */
export function Options<Value>(props: ChoiceProps<Value>): JSX.Element {
  const { label, options, chosen, onChoose } = props;
  const { say } = useWords();
  const group = useId();
  return (
    <fieldset class={options[0]?.[2] ? "options described" : "options"}>
      <legend>{say(label)}</legend>
      <div>
        {options.map(([value, name, about]) => (
          <label key={String(value)}>
            <input
              type="radio"
              name={group}
              checked={value === chosen}
              onChange={() => onChoose(value)}
            />
            <b>{say(name)}</b> {about && <small>{say(about)}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** For a form's `keydown`. Enter in a field goes to the next one, as a phone's keyboard leads one to expect. */
export function goToNextField(event: KeyboardEvent): void {
  const { key, isComposing, target, currentTarget } = event;
  if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const fields = (currentTarget as Element).querySelectorAll<HTMLElement>(
    "input:not([type=radio], [hidden]), select",
  );
  [...fields]
    .find((field) => target.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING)
    ?.focus();
}
