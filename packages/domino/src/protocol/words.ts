// The protocol's fixed lines, which the writer and the parser share. They are never translated.
import type { CountMessage, PromptMessage, SignalMessage } from "./messages.js";

/** The line of each signal. */
export const SIGNALS: Readonly<Record<SignalMessage["type"], string>> = {
  deal: "Reparticion",
  invalid: "Jugada No Valida",
  "end-turn": "EndTurn",
  "game-over": "GameOver",
};

/** The line of each prompt. */
export const PROMPTS: Readonly<Record<PromptMessage["asks"], string>> = {
  discards: "Fichas_a_Descartar:",
  tile: "Ficha_a_Jugar:",
  head: "Cabeza:",
  face: "Cara:",
};

/** The words before each count. */
export const COUNTS: Readonly<Record<CountMessage["type"], string>> = {
  boneyard: "Pozo",
  "discards-required": "Descartes Obligatorios",
  "discards-permitted": "Descartes Permitidos",
};
