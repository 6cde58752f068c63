// A slot holds the same JSON as a save file of the command line.
import { signal } from "@preact/signals";
import type { Journey, World } from "@tartaria/adventure";
import { formatSave, parseSave, type SavedGame } from "@tartaria/adventure/front-end";
import { isTartariaError, type Localized, TartariaError } from "@tartaria/core";
import { describeError, download, readBytes } from "@tartaria/element-kit";
import type { Shelf } from "./shelves.js";
import { SLOTS, type Slot } from "./slots.js";

/** What a slot or a file holds: a game, or the reason why it cannot be played. */
type Saved =
  | (SavedGame & { readonly damage?: undefined })
  | { readonly game?: undefined; readonly damage: Localized };

const DAMAGED: Localized = { en: "The save is damaged.", es: "La partida guardada está dañada." };
const NOT_A_SAVE: Localized = {
  en: "This is not a saved adventure, or it is damaged.",
  es: "Esto no es una aventura guardada, o está dañada.",
};
const FILE_LIMIT_MB = 64;
/** This tab's own game, which another tab's autosave cannot replace. */
const PLAYING = "playing";

/** One world's saved games. A component that reads a slot follows its changes. */
export class Saves {
  readonly world: World;
  private readonly shelf: Shelf;
  private readonly changes = signal(0);

  constructor(world: World, shelf: Shelf) {
    this.world = world;
    this.shelf = shelf;
  }

  /** Follows what other tabs save, until a signal aborts. */
  watch(until: AbortSignal): void {
    this.shelf.watch(() => this.noteChange(), until);
  }

  /** What a slot holds, if anything. */
  read(slot: Slot): Saved | undefined {
    this.changes.value;
    return this.parse(this.textOf(slot));
  }

  /** Whether a slot holds anything, even a damaged game. */
  has(slot: Slot): boolean {
    this.changes.value;
    return this.textOf(slot) !== null;
  }

  /** What a slot holds, unparsed. */
  textOf(slot: Slot): string | null {
    return this.shelf.read(`slot-${slot}`);
  }

  /** Whether what a slot holds would be lost on a reload. */
  isUnstored(slot: Slot): boolean {
    this.changes.value;
    return this.shelf.isUnstored(`slot-${slot}`);
  }

  /** Puts a game in a slot. Returns the function that puts back what was there. */
  write(slot: Slot, saved: SavedGame): () => void {
    const before = this.textOf(slot);
    this.fill(slot, formatSave(saved));
    return () => this.fill(slot, before);
  }

  /** Whether the autosave holds something that none of the player's own slots does. */
  isAutosaveAlone(): boolean {
    const auto = this.textOf("auto");
    return auto !== null && !(["1", "2", "3"] as const).some((slot) => this.textOf(slot) === auto);
  }

  /**
   * Saves the game that is being played, which always gets the autosave. Another game that was there
   * moves to `previous`, unless it is only an earlier moment of this one. Returns whether one moved.
   */
  keepPlaying(playing: SavedGame): boolean {
    const isOwn = this.textOf("auto") === this.shelf.read(PLAYING, "tab");
    const displaces =
      !isOwn && this.isAutosaveAlone() && !leadsTo(this.read("auto")?.game, playing.game);
    if (displaces) this.fill("previous", this.textOf("auto"));
    this.write("auto", playing);
    this.shelf.write(PLAYING, this.textOf("auto"), "tab");
    return displaces;
  }

  /** Whether some slot holds a game as it stands, or a later moment of it. */
  isKept(game: Journey): boolean {
    return SLOTS.some((slot) => leadsTo(game, this.read(slot)?.game));
  }

  /** Notes that this tab has no game, so that a reload shows the title. */
  stopPlaying(): void {
    this.shelf.write(PLAYING, null, "tab");
  }

  /** The game that this tab was playing when it was reloaded, or left for another page. */
  readPlaying(): Saved | undefined {
    return this.parse(this.shelf.read(PLAYING, "tab"));
  }

  /** Hands over a slot as a file, exactly as it is, even if it is damaged. */
  export(slot: Slot): void {
    download(`${this.world.content.id}-${slot}.json`, `${this.textOf(slot)}\n`);
  }

  /** What a file holds. */
  async readFile(file: File): Promise<Saved> {
    try {
      return parseSave(await readBytes(file, FILE_LIMIT_MB), this.world);
    } catch (error) {
      return { damage: describeDamage(error, NOT_A_SAVE, file.name) };
    }
  }

  private fill(slot: Slot, text: string | null): void {
    this.shelf.write(`slot-${slot}`, text);
    this.noteChange();
  }

  private noteChange(): void {
    this.changes.value = this.changes.peek() + 1;
  }

  private parse(text: string | null): Saved | undefined {
    try {
      return text === null ? undefined : parseSave(text, this.world);
    } catch (error) {
      return { damage: describeDamage(error, DAMAGED) };
    }
  }
}

// Whether one game is an earlier moment of another: all that it has achieved, the other did too, at the same ticks.
function leadsTo(earlier: Journey | undefined, later: Journey | undefined): boolean {
  if (!earlier || !later) return false;
  const [from, to] = [earlier.state, later.state];
  return (
    from.seed === to.seed &&
    from.tick <= to.tick &&
    Object.keys(from.spent).every((id) => to.spent[id]) &&
    from.journal.every(({ tick }, index) => to.journal[index]?.tick === tick)
  );
}

// The JSON parser does not know that it was reading a save, so `notJson` says what its error means.
function describeDamage(error: unknown, notJson: Localized, source?: string): Localized {
  const isNotJson = isTartariaError(error) && error.code === "invalid-json";
  return describeError(
    isNotJson ? new TartariaError("invalid-save", notJson, error.problems) : error,
    source,
  );
}
