import { TextField } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { remembered } from "../shell/storage.js";

/** The name that was last typed for a table. */
export const ownName = remembered("online.name", (name) => (typeof name === "string" ? name : ""));

/** What a person is told if they have typed no name. */
export const NO_NAME = {
  en: "Type your name first, so that the others know who you are.",
  es: "Escribe antes tu nombre, para que los demás sepan quién eres.",
} as const;

/** A player's name at online tables. */
export function NameField(): JSX.Element {
  return (
    <TextField
      label={{ en: "Your name", es: "Tu nombre" }}
      name="nickname"
      value={ownName.value}
      maxLength={24}
      autocomplete="nickname"
      onText={ownName.set}
    />
  );
}
