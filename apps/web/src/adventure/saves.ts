// A slot holds the same JSON as a save file of the command line.
import { signal } from "@preact/signals";
import { type Journey, restore } from "@tartaria/adventure";
import { type Localized, parseJson } from "@tartaria/core";
import { download, readBytes } from "../shell/files.js";
import { describeError } from "../shell/notices.js";
import { readStoredText, store } from "../shell/storage.js";
import { world } from "./world.js";

/** The places to save in. */
export const SLOTS = ["auto", "1", "2", "3"] as const;

/** A place to save in. */
export type Slot = (typeof SLOTS)[number];

/** What a slot or a file holds: a game, or the reason why it cannot be played. */
export type Saved =
  | { readonly game: Journey; readonly damage?: undefined }
  | { readonly game?: undefined; readonly damage: Localized };

const FILE_LIMIT_MB = 64;
/** This tab's own game, which another tab's autosave cannot replace. */
const PLAYING = "adventure.playing";

const changes = signal(0);

/** What a slot is called. */
export function slotName(slot: Slot): Localized {
  return slot === "auto"
    ? { en: "Autosave", es: "Autoguardado" }
    : { en: `Slot ${slot}`, es: `Ranura ${slot}` };
}

/** What a slot holds, if anything. A component that asks follows its changes. */
export function readSlot(slot: Slot): Saved | undefined {
  changes.value;
  const content = textOf(slot);
  return content === null ? undefined : parseSave(content);
}

/** Puts a game in a slot. Returns whether the browser kept it. */
export function writeSlot(slot: Slot, game: Journey): boolean {
  const kept = store(`adventure.slot-${slot}`, game.state);
  changes.value = changes.peek() + 1;
  return kept;
}

/** Whether the autosave holds something that no other slot does. */
export function isAutosaveAlone(): boolean {
  const [auto, ...others] = SLOTS.map(textOf);
  return auto !== null && auto !== undefined && !others.includes(auto);
}

/** Whether another tab has written the autosave since this one last did. */
export function isAutosaveTaken(): boolean {
  const [auto, own] = [textOf("auto"), readStoredText(PLAYING, "tab")];
  return auto !== null && own !== null && auto !== own;
}

/** Saves the game that is being played. An autosave that another tab has taken is left alone. */
export function keepPlaying(game: Journey): void {
  if (!isAutosaveTaken()) writeSlot("auto", game);
  store(PLAYING, game.state, "tab");
}

/** Notes that this tab has no game, so the next one that it plays takes the autosave. */
export function stopPlaying(): void {
  store(PLAYING, undefined, "tab");
}

/** The game that this tab was playing when it was reloaded, or left for another page. */
export function readPlaying(): Saved | undefined {
  const content = readStoredText(PLAYING, "tab");
  return content === null ? undefined : parseSave(content);
}

/** Hands over a slot as a file, exactly as it is, even if it is damaged. */
export function exportSlot(slot: Slot): void {
  download(`tartaria-${slot}.json`, `${textOf(slot)}\n`);
}

/** What a file holds. */
export async function readSaveFile(file: File): Promise<Saved> {
  try {
    return parseSave(await readBytes(file, FILE_LIMIT_MB), file.name);
  } catch (error) {
    return { damage: describeError(error, file.name) };
  }
}

function textOf(slot: Slot): string | null {
  return readStoredText(`adventure.slot-${slot}`);
}

function parseSave(content: string | Uint8Array, source?: string): Saved {
  try {
    return { game: restore(parseJson(content), world) };
  } catch (error) {
    return { damage: describeError(error, source) };
  }
}
