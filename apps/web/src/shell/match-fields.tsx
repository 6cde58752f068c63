// What the forms that start a match share: its players and length, and telling what the engine refuses.
import { type Localized, readWholeNumber, TartariaError } from "@tartaria/core";
import type { JSX } from "preact";
import { Field, Options } from "./fields.js";
import { say } from "./language.js";
import { describeError } from "./notices.js";

const PLAYERS = { en: "Players", es: "Jugadores" };
const POINTS_TO_WIN = { en: "Points to win", es: "Puntos para ganar" };

interface Answer<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** How many play, if there is a choice. */
export function CountField({
  counts,
  value,
  onChange,
}: Answer<number> & { counts: readonly number[] }): JSX.Element | null {
  const options = counts.map((count) => ({ value: count, name: String(count) }));
  return counts.length > 1 ? (
    <Options legend={say(PLAYERS)} options={options} chosen={value} onChoose={onChange} />
  ) : null;
}

/** Whether to play only one hand. */
export function LengthField({ value, onChange }: Answer<boolean>): JSX.Element {
  const legend = say({ en: "Length", es: "Duración" });
  const options = [
    { value: false, name: say({ en: "A match", es: "Una partida" }) },
    { value: true, name: say({ en: "One hand", es: "Una mano" }) },
  ];
  return <Options legend={legend} options={options} chosen={value} onChoose={onChange} />;
}

/** The score to reach as typed. Left empty, it shows the `usual` one. */
export function TargetField({
  usual,
  value,
  onChange,
}: Answer<string> & { usual: number }): JSX.Element {
  return (
    <Field label={say(POINTS_TO_WIN)}>
      <input
        value={value}
        size={8}
        inputMode="numeric"
        placeholder={String(usual)}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </Field>
  );
}

/** A typed target, or null for the rules' own. What is no number stays text, for the engine's error to quote. */
export function readTarget(text: string): number | null {
  return text.trim() ? ((readWholeNumber(text) ?? text) as number) : null;
}

/** An error of a match's setup, with each field called as the form calls it. */
export function describeSetupError({ code, summary, problems }: TartariaError): Localized {
  const placed = problems.map(({ path = "", message, ...cause }) => {
    const { en, es } = nameField(path);
    return { ...cause, message: { en: `${en}: ${message.en}`, es: `${es}: ${message.es}` } };
  });
  return describeError(new TartariaError(code, summary, placed));
}

function nameField(path: string): Localized {
  const seat = Number(/^players\[(\d+)\]/.exec(path)?.[1]) + 1;
  if (seat) return { en: `Seat ${seat}`, es: `Asiento ${seat}` };
  if (path === "target") return POINTS_TO_WIN;
  if (path === "seed") return { en: "Seed", es: "Semilla" };
  return PLAYERS;
}
