import { signal } from "@preact/signals";
import type { Localized } from "@tartaria/core";
import type { JSX } from "preact";
import { IconButton, SIGNS } from "./icon.js";
import { say } from "./language.js";
import { notify } from "./notices.js";
import { readStored, store } from "./storage.js";

const UNDO: Localized = { en: "Undo", es: "Deshacer" };
const MOST_STEPS = 10;

/** Tells that something was replaced or removed, with a button that brings it back. */
export function offerUndo(news: Localized, undo: () => void): void {
  notify(news, { label: UNDO, run: undo });
}

/** Where a player's work is held. The work is plain JSON. */
export interface Workplace<Work> {
  /** The key under which this tab stores its history. */
  readonly key: string;
  readonly read: () => Work;
  readonly write: (work: Work) => void;
  /** Makes sound work of a stored value. */
  readonly parse: (stored: unknown) => Work;
}

interface Steps<Work> {
  readonly undo: readonly Work[];
  readonly redo: readonly Work[];
}

/** What a form held before each thing that replaced it. It lasts through this tab's reloads. */
export class UndoHistory<Work> {
  readonly steps = signal<Steps<Work>>({ undo: [], redo: [] });
  private readonly place: Workplace<Work>;
  /** The news of the last replacement, and the work that it left, as one text. */
  private lastReplacement = "";

  constructor(place: Workplace<Work>) {
    this.place = place;
    const { undo, redo } = Object(readStored(place.key, "tab"));
    const parseAll = (list: unknown): Work[] => (Array.isArray(list) ? list.map(place.parse) : []);
    this.steps.value = { undo: parseAll(undo), redo: parseAll(redo) };
  }

  /**
   * Puts other work in place of the player's, and offers to undo that. The same replacement made
   * again, with nothing typed in between, is one step: Undo goes back to what was typed.
   */
  replace(work: Work, news: Localized): void {
    const before = this.place.read();
    const isRepeat = this.lastReplacement === JSON.stringify([news, before]);
    if (!isRepeat) this.keep({ ...this.steps.value, undo: [...this.steps.value.undo, before] });
    this.place.write(work);
    this.lastReplacement = JSON.stringify([news, this.place.read()]);
    offerUndo(news, () => this.go("undo"));
  }

  /** Takes a step back or forward. What it replaces becomes a step the other way, so nothing is lost. */
  go(way: keyof Steps<Work>): void {
    const steps = this.steps.value;
    const work = steps[way].at(-1);
    if (work === undefined) return;
    const [rest, now] = [steps[way].slice(0, -1), this.place.read()];
    this.keep(
      way === "undo"
        ? { undo: rest, redo: [...steps.redo, now] }
        : { undo: [...steps.undo, now], redo: rest },
    );
    this.lastReplacement = "";
    this.place.write(work);
  }

  private keep({ undo, redo }: Steps<Work>): void {
    this.steps.value = { undo: undo.slice(-MOST_STEPS), redo: redo.slice(-MOST_STEPS) };
    store(this.place.key, this.steps.value, "tab");
  }
}

/** Undo and Redo, for a form. */
export function UndoButtons<Work>({ history }: { history: UndoHistory<Work> }): JSX.Element {
  const { undo, redo } = history.steps.value;
  return (
    <span class="row">
      <IconButton
        shape={SIGNS.undo}
        label={say(UNDO)}
        disabled={undo.length === 0}
        repeats
        onClick={() => history.go("undo")}
      />
      <IconButton
        shape={SIGNS.redo}
        label={say({ en: "Redo", es: "Rehacer" })}
        disabled={redo.length === 0}
        repeats
        onClick={() => history.go("redo")}
      />
    </span>
  );
}
