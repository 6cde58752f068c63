import { join } from "node:path";
import * as adventure from "@tartaria/adventure";
import { createFileReader, unpackWorld } from "@tartaria/adventure/archive";
import * as combat from "@tartaria/combat";
import { parseJson } from "@tartaria/core";
import * as domino from "@tartaria/domino";
import { parseTranscript } from "@tartaria/domino/protocol";
import { parseRecord, parseRecords } from "@tartaria/log-store";
import { parseLink, unpackLink } from "@tartaria/log-store/links";
import { createFileStore } from "@tartaria/log-store/node";
import { fixturesOf, readFixture } from "../places.js";
import { replayAny } from "../replay-any.js";
import { openTableLog } from "./tables.js";

/** The day of the fixtures' matches. */
export const DATE = "2026-12-25";

type Opener = (content: Buffer, path: string) => readonly unknown[] | Promise<readonly unknown[]>;

const OPENERS: readonly (readonly [RegExp, Opener])[] = [
  [/\.replay\.json$/, (content) => eventsOf(parseJson(content))],
  [/\.link\./, (content) => eventsOf(parseLink(content.toString()))],
  [/\.save\.json$/, (content) => [playOut(parseJson(content))]],
  [/^combat\.rules\./, (content) => [combat.parseRules(parseJson(content))]],
  [/^domino\.rules\./, (content) => [domino.parseRules(parseJson(content))]],
  [/\.roster\./, (content) => combat.parseRoster(content, { date: DATE }).characters],
  [/\.transcript\./, parseTranscript],
  [/\.export\.json$/, (content) => parseRecords(content).map(parseRecord)],
  [/^logs\.jsonl$/, (_, path) => readLog(path)],
  [/\.rules-link\./, (content) => [domino.parseRules(unpackLink(content.toString()))]],
  [/\.hand\./, (content) => domino.readHands(content).flatMap(movesOf)],
  [/\.table\.log$/, openTableLog],
  [/\.world\.zip$/, openWorld],
];

/** What opening a fixture gives, which every later version must give too. */
export async function openFixture(name: string, version: number): Promise<readonly unknown[]> {
  const open = OPENERS.find(([pattern]) => pattern.test(name))?.[1];
  if (!open) throw new Error(`Nothing opens the fixture ${name}`);
  return open(readFixture(name, version), join(fixturesOf(version), name));
}

/** The frozen recording. It holds the world of Tartaria as version 1 had it. */
export function frozenRecording(): adventure.Recording {
  return parseJson(readFixture("adventure.replay.json")) as adventure.Recording;
}

async function eventsOf(replay: unknown): Promise<readonly unknown[]> {
  return replayAny(replay).events;
}

// Each save was made during the recording, so the rest of its inputs lead on to its end.
function playOut(save: unknown): adventure.Outcome {
  const { setup, actions } = frozenRecording();
  const game = adventure.restore(save, adventure.parseWorld(setup.world));
  const inputs = actions.flatMap(([input, ticks]) => Array<adventure.Input>(ticks).fill(input));
  for (const input of inputs.slice(game.state.tick)) game.apply(input);
  return game.outcome;
}

// The tiles that a typed hand does not name are guessed, so only its players and moves are promised.
function movesOf({ snapshot }: domino.ReadHand): unknown[] {
  const plays = snapshot.actions.filter(({ type }) => type === "play");
  return [{ players: snapshot.setup.players }, ...plays];
}

// Its files, and where it puts each thing of its maps.
function openWorld(zip: Buffer): unknown[] {
  const files = unpackWorld(zip);
  const { things, content } = adventure.parseWorld(createFileReader(files));
  const sizes = Object.fromEntries([...files].map(([path, { length }]) => [path, length]));
  return JSON.parse(JSON.stringify([sizes, content, ...things.values()]));
}

async function readLog(path: string): Promise<unknown[]> {
  const found: unknown[] = [];
  for await (const record of createFileStore(path).read({ onSkip: (skip) => found.push(skip) })) {
    found.push(record, ...(record.replay ? await eventsOf(record.replay) : []));
  }
  return found;
}
