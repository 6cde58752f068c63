import { because, type Cause, decodeText, quote, TartariaError } from "@tartaria/core";
import type { Tile } from "../tiles/tile.js";
import { type Part, readLine } from "./line.js";
import type { Message, TeamsMessage } from "./messages.js";

/** Turns the protocol's lines into messages, each as soon as it is whole. It checks form, not rules. */
export interface Parser {
  /** Takes the next line, without its end. Throws `invalid-transcript` with the line's number. */
  push(line: string): Message[];
  /** Gives the block that the last line left open, if any. */
  end(): Message[];
}

type Block =
  | { readonly type: "hand"; readonly player: string; readonly tiles: Tile[] }
  | { readonly type: "teams"; readonly teams: TeamsMessage["teams"][number][] };

const LONGEST_LINE = 10_000;
const LONGEST_BLOCK = 10_000;

/** A parser for one stream of lines. */
export function createParser(): Parser {
  let number = 0;
  let block: Block | undefined;
  let scoring = false;

  function end(): Message[] {
    const finished = block ? [block] : [];
    block = undefined;
    return finished;
  }

  // Returns undefined for a line that is out of place.
  function take(read: Message | Part): Message[] | undefined {
    if (read.type === "score") return scoring ? [read] : undefined;
    scoring = read.type === "game-over";
    switch (read.type) {
      case "tile":
        return block?.type === "hand" && block.tiles.push(read.tile) <= LONGEST_BLOCK
          ? []
          : undefined;
      case "team": {
        const team = { name: read.name, players: read.players };
        return block?.type === "teams" && block.teams.push(team) <= LONGEST_BLOCK ? [] : undefined;
      }
      case "break":
        return block && end();
      case "start-teams":
        return open({ type: "teams", teams: [] });
      case "start-hand":
        return open({ type: "hand", player: read.player, tiles: [] });
      default:
        return [...end(), read];
    }
  }

  function open(next: Block): Message[] {
    const finished = end();
    block = next;
    return finished;
  }

  function push(line: string): Message[] {
    number++;
    const text = (line.split("//", 1)[0] ?? "").trim().replace(/\s+/g, " ");
    if (text === "") return [];
    const read = text.length <= LONGEST_LINE ? readLine(text) : undefined;
    const messages = read && take(read);
    if (messages) return messages;
    throw invalid(
      number,
      read
        ? because("misplaced-line", {
            en: "{found} is out of place here",
            es: "{found} está fuera de lugar",
            values: { found: quote(text) },
          })
        : because("unknown-line", {
            en: "{found} is not a line of the protocol",
            es: "{found} no es una línea del protocolo",
            values: { found: quote(text) },
          }),
    );
  }

  return { push, end };
}

/** A whole transcript, in any common encoding and with any line end. Throws `invalid-transcript`. */
export function parseTranscript(content: string | Uint8Array): Message[] {
  const parser = createParser();
  const lines = decodeText(content).split(/\r\n?|\n/);
  return [...lines.flatMap((line) => parser.push(line)), ...parser.end()];
}

function invalid(line: number, cause: Cause): TartariaError {
  const summary = { en: "The transcript is not valid.", es: "La transcripción no es válida." };
  return new TartariaError("invalid-transcript", summary, [{ line, ...cause }]);
}
