import type { Language } from "@tartaria/core";
import type { HandEnded } from "../events.js";

/** All that the narration says, in one language. `many` is whether a team has several players. */
export interface Phrases {
  readonly title: string;
  readonly and: string;
  readonly sides: (teams: readonly string[], target: number | null) => string;
  readonly hand: (number: number) => string;
  readonly leads: (player: string) => string;
  readonly opens: (player: string, tile: string) => string;
  readonly plays: (player: string, tile: string, face: number) => string;
  readonly byHead: (head: number) => string;
  readonly scores: (points: number) => string;
  readonly lastTile: string;
  readonly passes: (player: string) => string;
  readonly redeal: (player: string) => string;
  readonly discards: string;
  readonly draws: string;
  readonly keeps: string;
  readonly tiles: (count: number) => string;
  readonly ending: Readonly<Record<HandEnded["reason"], (player: string) => string>>;
  readonly winsHand: (team: string, many: boolean, points: number) => string;
  readonly tiedHand: string;
  readonly score: string;
  readonly winsMatch: (team: string, many: boolean) => string;
  readonly tiedMatch: string;
}

const plural = (count: number, word: string): string => `${count} ${word}${count === 1 ? "" : "s"}`;

const en: Phrases = {
  title: "DOMINOES",
  and: "and",
  sides: (teams, target) => `${teams.join(" against ")}${target ? `, to ${target} points` : ""}.`,
  hand: (number) => `Hand ${number}`,
  leads: (player) => `${player} leads.`,
  opens: (player, tile) => `${player} opens with ${tile}`,
  plays: (player, tile, face) => `${player} plays ${tile} on the ${face}`,
  byHead: (head) => `, by its ${head}`,
  scores: (points) => `, and scores ${points}`,
  lastTile: "One tile left!",
  passes: (player) => `${player} cannot play, and passes.`,
  redeal: (player) => `A redeal, in ${player}'s turn: all give up tiles and draw again.`,
  discards: "discards",
  draws: "draws",
  keeps: "keeps every tile",
  tiles: (count) => plural(count, "tile"),
  ending: {
    out: (player) => `Domino! ${player} goes out.`,
    block: () => "Blocked: nobody can play.",
    passes: () => "The passes end the hand.",
    "empty-boneyard": () => "The boneyard is empty, which ends the hand.",
    other: () => "The hand ends.",
    target: (player) => `${player} reaches the target.`,
  },
  winsHand: (team, many, points) => `${team} win${many ? "" : "s"} ${plural(points, "point")}.`,
  tiedHand: "Nobody wins it, and nothing is scored.",
  score: "Score",
  winsMatch: (team, many) => `${team} win${many ? "" : "s"} the match!`,
  tiedMatch: "The match is a tie.",
};

const es: Phrases = {
  title: "DOMINÓ",
  and: "y",
  sides: (teams, target) => `${teams.join(" contra ")}${target ? `, a ${target} puntos` : ""}.`,
  hand: (number) => `Mano ${number}`,
  leads: (player) => `Sale ${player}.`,
  opens: (player, tile) => `${player} abre con ${tile}`,
  plays: (player, tile, face) => `${player} juega ${tile} en el ${face}`,
  byHead: (head) => `, por el ${head}`,
  scores: (points) => ` y anota ${points}`,
  lastTile: "¡Le queda una!",
  passes: (player) => `${player} no lleva, y pasa.`,
  redeal: (player) => `Reparto en el turno de ${player}: todos sueltan fichas y roban otras.`,
  discards: "descarta",
  draws: "roba",
  keeps: "se queda como está",
  tiles: (count) => plural(count, "ficha"),
  ending: {
    out: (player) => `¡Dominó! ${player} se queda sin fichas.`,
    block: () => "Tranca: nadie puede jugar.",
    passes: () => "Los pases terminan la mano.",
    "empty-boneyard": () => "El pozo está vacío, y la mano termina.",
    other: () => "La mano termina.",
    target: (player) => `${player} alcanza la meta.`,
  },
  winsHand: (team, many, points) => `${team} gana${many ? "n" : ""} ${plural(points, "punto")}.`,
  tiedHand: "Nadie la gana, y no se anota nada.",
  score: "Marcador",
  winsMatch: (team, many) => `¡${team} gana${many ? "n" : ""} la partida!`,
  tiedMatch: "La partida acaba en empate.",
};

/** The phrases of each language. */
export const PHRASES: Readonly<Record<Language, Phrases>> = { en, es };
