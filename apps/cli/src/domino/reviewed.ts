// What `domino review` is asked about: a game of the log, or hands from a real table.

import { decodeText, listOf, quote, TartariaError } from "@tartaria/core";
import {
  type Doubt,
  parseRules,
  presets,
  type ReadHand,
  readHands,
  replay,
  tileName,
} from "@tartaria/domino";
import { choose } from "@tartaria/terminal/choose";
import { aboutFile, namesFile, parseFile } from "@tartaria/terminal/files";
import type { Io } from "@tartaria/terminal/io";
import { PLUGGED } from "../bots/plugged.js";
import { findInLog } from "../logs/read.js";
import { loadRules } from "../program/rules-option.js";

const LARGEST_FILE_MB = 1;

/** The flags that say how a file's hands were played. */
export interface ReviewedFlags {
  readonly rules?: string;
  readonly seats?: number;
}

/** A match to review. Only a hand from a real table has `guessed`. */
export type Reviewed = Pick<ReadHand, "snapshot"> & Partial<Pick<ReadHand, "guessed">>;

/** The matches to review. A name is a file's if there is such a file, or if no id could look like it. */
export async function findReviewed(
  io: Io,
  name: string,
  flags: ReviewedFlags,
): Promise<Reviewed[]> {
  if (namesFile(name)) return readFile(io, name, flags);
  const record = await findInLog(io, name);
  if (record.game !== "domino") {
    throw new TartariaError("not-domino", {
      en: `${record.id} is a game of ${quote(record.game)}. "tartaria logs list --game domino" shows those to review.`,
      es: `${record.id} es una partida de ${quote(record.game)}. "tartaria logs list --game domino" muestra las de dominó.`,
    });
  }
  const snapshot = await aboutFile(record.id, () =>
    io.signals.breakable(() => replay(record.replay, PLUGGED.domino.extensions).game.snapshot()),
  );
  return [{ snapshot }];
}

async function readFile(io: Io, path: string, flags: ReviewedFlags): Promise<ReadHand[]> {
  const rules = await loadRules(flags.rules, { presets, parseRules }, PLUGGED.domino.extensions);
  const canAsk = io.interactive && path !== "-";
  let players = flags.seats;
  return parseFile(path, LARGEST_FILE_MB, async (content) => {
    for (let text = decodeText(content); ; ) {
      const hands = readHands(text, { rules, players, extensions: PLUGGED.domino.extensions });
      if (hands.every(({ snapshot }) => snapshot.actions.length <= 1)) {
        throw new TartariaError("invalid-hand", {
          en: "It has no moves. Write each turn in order, as in: 66 63 35 pass",
          es: "No tiene jugadas. Escribe cada turno en orden, así: 66 63 35 pase",
        });
      }
      const { doubt, playerCounts } = hands[0] ?? {};
      if (playerCounts) {
        players = await askForPlayers(io, playerCounts, canAsk);
        continue;
      }
      if (!doubt) return hands;
      const end = await askForEnd(io, doubt, canAsk);
      text = `${text.slice(0, doubt.at)}@${end}${text.slice(doubt.at)}`;
    }
  });
}

function askForPlayers(io: Io, counts: readonly number[], canAsk: boolean): Promise<number> {
  const numbers = counts.map(String);
  if (canAsk) {
    const choices = counts.map((value) => ({
      key: String(value),
      label: io.say({ en: `${value} players`, es: `${value} jugadores` }),
      value,
    }));
    return choose(io, io.say({ en: "How many played?", es: "¿Cuántos jugaban?" }), choices);
  }
  throw new TartariaError("invalid-hand", {
    en: `These rules are for ${listOf(numbers, "en", "or")} players. Say who played, with a first line such as "players: Ana, Beto", or with --seats ${counts[0]}.`,
    es: `Estas reglas son para ${listOf(numbers, "es", "or")} jugadores. Indica quién jugaba, con una primera línea como "jugadores: Ana, Beto", o con --seats ${counts[0]}.`,
  });
}

function askForEnd(io: Io, { move, tile, ends }: Doubt, canAsk: boolean): Promise<number> {
  const name = tileName(tile);
  if (canAsk) {
    const question = {
      en: `Move ${move}: which end did ${name} go on?`,
      es: `Jugada ${move}: ¿en qué extremo se puso ${name}?`,
    };
    const choices = ends.map((value) => ({
      key: String(value),
      label: io.say({ en: `On the ${value}`, es: `En el ${value}` }),
      value,
    }));
    return choose(io, io.say(question), choices);
  }
  const forms = ends.map((end) => `${tile.join("-")}@${end}`);
  throw new TartariaError("invalid-hand", {
    en: `move ${move}: ${name} could have gone on either end. Write ${listOf(forms, "en", "or")}.`,
    es: `jugada ${move}: ${name} pudo ir en más de un extremo. Escribe ${listOf(forms, "es", "or")}.`,
  });
}
