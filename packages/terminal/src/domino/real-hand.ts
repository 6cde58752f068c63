import { listOf, TartariaError } from "@tartaria/core";
import { type ReadHand, type ReadOptions, tileName } from "@tartaria/domino";
import { readHandText } from "@tartaria/domino/study";
import { choose } from "../choose.js";
import type { Io } from "../io.js";

/** The hands in a text. It asks about what the text leaves open, or where it may not ask, says what to write. */
export async function settleHands(
  io: Io,
  text: string,
  options: ReadOptions,
  mayAsk: boolean,
): Promise<readonly ReadHand[]> {
  const { hands, hasMoves, question, fault } = readHandText(text, options);
  if (fault) throw fault;
  if (!hasMoves) {
    throw new TartariaError("invalid-hand", {
      en: "It has no moves. Write each turn in order, as in: 66 63 35 pass",
      es: "No tiene jugadas. Escribe cada turno en orden, así: 66 63 35 pase",
    });
  }
  if (!question) return hands;
  if (!mayAsk) throw unsettled(hands[0] ?? {});
  const choices = question.answers.map((value) => ({
    key: `${value.value}`,
    label: value.name,
    value,
  }));
  const answer = await choose(io, question.ask, choices);
  // A line for the players would move the lines that an error names.
  return question.about === "players"
    ? settleHands(io, text, { ...options, players: answer.value }, mayAsk)
    : settleHands(io, io.say(answer.text), options, mayAsk);
}

function unsettled({ ambiguous, playerCounts = [] }: Partial<ReadHand>): TartariaError {
  const counts = playerCounts.map(String);
  if (counts.length > 0 || !ambiguous) {
    return new TartariaError("invalid-hand", {
      en: `These rules are for ${listOf(counts, "en", "or")} players. Say who played, with a first line such as "players: Ana, Beto", or with --seats ${counts[0]}.`,
      es: `Estas reglas son para ${listOf(counts, "es", "or")} jugadores. Indica quién jugaba, con una primera línea como "jugadores: Ana, Beto", o con --seats ${counts[0]}.`,
    });
  }
  const { move, tile, ends } = ambiguous;
  const forms = ends.map((end) => `${tile.join("-")}@${end}`);
  return new TartariaError("invalid-hand", {
    en: `move ${move}: ${tileName(tile)} could have gone on either end. Write ${listOf(forms, "en", "or")}.`,
    es: `jugada ${move}: ${tileName(tile)} pudo ir en más de un extremo. Escribe ${listOf(forms, "es", "or")}.`,
  });
}
