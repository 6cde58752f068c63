// What the forms that start a match share: its players and length, and telling what the engine refuses.

import { type Localized, readWholeNumber, TartariaError } from "@tartaria/core";
import { describeError, Options, TextField } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { say } from "./language.js";

const PLAYERS = { en: "Players", es: "Jugadores" };
const SEED = { en: "Seed", es: "Semilla" };
const TARGET = { en: "Points to win", es: "Puntos para ganar" };

type Answer<Value> = { readonly chosen: Value; readonly onChoose: (value: Value) => void };
type Typed = { readonly value: string; readonly onText: (text: string) => void };

/** How many play, if there is a choice. */
export function CountField(
  props: Answer<number> & { counts: readonly number[] },
): JSX.Element | false {
  const options = props.counts.map((count) => [count, String(count)] as const);
  return options.length > 1 && <Options label={PLAYERS} options={options} {...props} />;
}

/** Whether to play only one hand. */
export function LengthField(answer: Answer<boolean>): JSX.Element {
  const options = [
    [false, { en: "A match", es: "Una partida" }],
    [true, { en: "One hand", es: "Una mano" }],
  ] as const;
  return <Options label={{ en: "Length", es: "Duración" }} options={options} {...answer} />;
}

/** The score to reach as typed. Left empty, it shows the `usual` one. */
export function TargetField({ usual, ...typed }: Typed & { usual: number }): JSX.Element {
  return (
    <TextField label={TARGET} size={8} inputMode="numeric" placeholder={`${usual}`} {...typed} />
  );
}

/** The seed of a game, which may be left empty. */
export function SeedField(typed: Typed): JSX.Element {
  const placeholder = say({ en: "random", es: "al azar" });
  return <TextField label={SEED} size={10} maxLength={200} placeholder={placeholder} {...typed} />;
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
  if (path === "target") return TARGET;
  if (path === "seed") return SEED;
  return PLAYERS;
}
