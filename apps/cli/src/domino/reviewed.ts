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
import { PLUGGED } from "../bots/plugged.js";
import { choose } from "../io/choose.js";
import { aboutFile, namesFile, parseFile } from "../io/files.js";
import type { Io } from "../io/io.js";
import { loadRules } from "../io/rules-option.js";
import { findInLog } from "../logs/read.js";

const LARGEST_FILE_MB = 1;

/** The matches to review. A name is a file's if there is such a file, or if no id could look like it. */
export async function findReviewed(
  io: Io,
  name: string,
  rules: string | undefined,
): Promise<ReadHand[]> {
  if (namesFile(name)) return readFile(io, name, rules);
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
  return [{ snapshot, guessed: [] }];
}

async function readFile(io: Io, path: string, flag: string | undefined): Promise<ReadHand[]> {
  const rules = await loadRules(flag, { presets, parseRules }, PLUGGED.domino.extensions);
  return parseFile(path, LARGEST_FILE_MB, async (content) => {
    for (let text = decodeText(content); ; ) {
      const hands = readHands(text, { rules, extensions: PLUGGED.domino.extensions });
      if (hands.every(({ snapshot }) => snapshot.actions.length <= 1)) {
        throw new TartariaError("invalid-hand", {
          en: "It has no moves. Write each turn in order, as in: 66 63 35 pass",
          es: "No tiene jugadas. Escribe cada turno en orden, así: 66 63 35 pase",
        });
      }
      const doubt = hands[0]?.doubt;
      if (!doubt) return hands;
      const end = await askForEnd(io, doubt, io.interactive && path !== "-");
      text = `${text.slice(0, doubt.at)}@${end}${text.slice(doubt.at)}`;
    }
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
