import type { Tile } from "../tiles/tile.js";
import type { Message } from "./messages.js";
import { COUNTS, PROMPTS, SIGNALS } from "./words.js";

/** A message as the protocol's lines, each with its line feed. */
export function makeMessage(message: Message): string {
  return `${linesOf(message).join("\n")}\n`;
}

function linesOf(message: Message): string[] {
  switch (message.type) {
    case "teams": {
      const teams = message.teams.map(({ name, players }) => `${name}: ${players.join(" ")}`);
      return ["Equipos", ...teams, "break"];
    }
    case "turn":
      return [`Turno ${message.player}`];
    case "hand":
      return [`Mano ${message.player}`, ...message.tiles.map(writeTile), "break"];
    case "faces":
      return [["Caras:", ...message.faces].join(" ")];
    case "exchange": {
      const { player, discarded, drawn } = message;
      return [
        `Intercambio ${player}${discarded ? ` -${discarded}` : ""}${drawn ? ` +${drawn}` : ""}`,
      ];
    }
    case "play": {
      const { player, tile, head, face, index, left } = message;
      const place = index === undefined ? face : `${face}@${index}`;
      return [`Jugada ${player} ${writeTile(tile)} ${head} ${place} ${left}`];
    }
    case "pass":
      return [`Jugada ${message.player} pase`];
    case "score":
      return [`${message.team} ${message.points}`];
    case "points":
      return [`Puntos ${message.team} ${message.points}`];
    case "bonus":
      return [`Premio ${message.team} ${message.points} ${message.name}`];
    case "centre":
      return [`Centro ${writeTile(message.tile)}`];
    case "train":
      return [`Tren ${message.player} ${message.index}${message.marked ? " marcado" : ""}`];
    case "duty":
      return [["Cubrir:", ...message.indices].join(" ")];
    case "winner":
      return [`Ganador ${message.team}`];
    case "prompt":
      return [PROMPTS[message.asks]];
    case "boneyard":
    case "discards-required":
    case "discards-permitted":
      return [`${COUNTS[message.type]} ${message.count}`];
    default:
      return [SIGNALS[message.type]];
  }
}

function writeTile(tile: Tile): string {
  return `( ${tile.join(", ")} )`;
}
