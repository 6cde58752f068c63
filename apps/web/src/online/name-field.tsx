import type { JSX } from "preact";
import { Field } from "../shell/fields.js";
import { say } from "../shell/language.js";
import { readStored, store } from "../shell/storage.js";

interface NameFieldProps {
  readonly name: string;
  readonly onInput: (name: string) => void;
}

const KEY = "online.name";

/** The name that was last typed for a table. */
export function readOwnName(): string {
  const name = readStored(KEY);
  return typeof name === "string" ? name : "";
}

/** What a person is told if they have typed no name. */
export const NO_NAME = {
  en: "Type your name first, so that the others know who you are.",
  es: "Escribe antes tu nombre, para que los demás sepan quién eres.",
} as const;

/** A player's name at online tables, which is remembered as it is typed. */
export function NameField({ name, onInput }: NameFieldProps): JSX.Element {
  return (
    <Field label={say({ en: "Your name", es: "Tu nombre" })}>
      <input
        name="nickname"
        value={name}
        maxLength={24}
        autocomplete="nickname"
        onInput={({ currentTarget: { value } }) => {
          store(KEY, value);
          onInput(value);
        }}
      />
    </Field>
  );
}
