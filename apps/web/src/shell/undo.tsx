import { signal } from "@preact/signals";
import { fieldsOf, type Localized } from "@tartaria/core";
import { IconButton, SIGNS } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { notices } from "./notices.js";
import { readStored, store } from "./storage.js";

const MOST_STEPS = 10;

/** Where a player's work is held. The work is plain JSON. */
export interface Workplace<Work> {
  /** The key under which this tab stores its history. */
  readonly key: string;
  readonly read: () => Work;
  readonly write: (work: Work) => void;
  /** Makes sound work of a stored value. */
  readonly parse: (stored: unknown) => Work;
  /** For work in parts, of which a replacement may change only some. Without it, a step is the whole work. */
  readonly parts?: {
    /** The step that leads back from a change: just the parts that differ. */
    readonly stepBack: (before: Work, after: Work) => Work;
    /** Some work, once it has taken such a step. */
    readonly take: (work: Work, step: Work) => Work;
  };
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
    const { undo, redo } = fieldsOf(readStored(place.key, "tab"));
    const parseAll = (list: unknown): Work[] => (Array.isArray(list) ? list.map(place.parse) : []);
    this.steps.value = { undo: parseAll(undo), redo: parseAll(redo) };
  }

  /**
   * Puts other work in place of the player's, and offers to undo that. The same replacement made
   * again, with nothing typed in between, is one step: Undo goes back to what was typed.
   */
  replace(work: Work, news: Localized): void {
    const { undo, redo } = this.steps.value;
    const now = this.place.read();
    const last = this.lastReplacement === JSON.stringify([news, now]) ? undo.at(-1) : undefined;
    const before = last === undefined ? now : this.take(now, last);
    const step = this.write(work, before);
    this.keep({ undo: [...(last === undefined ? undo : undo.slice(0, -1)), step], redo });
    this.lastReplacement = JSON.stringify([news, this.place.read()]);
    notices.offerUndo(news, () => this.go("undo", step));
  }

  /**
   * Takes a step back or forward: by default the latest. What it replaces becomes a step the other
   * way, so nothing is lost.
   */
  go(way: keyof Steps<Work>, step = this.steps.value[way].at(-1)): void {
    const steps = this.steps.value;
    const place = step === undefined ? -1 : steps[way].lastIndexOf(step);
    if (step === undefined || place < 0) return;
    const now = this.place.read();
    const [rest, back] = [steps[way].toSpliced(place, 1), this.write(this.take(now, step), now)];
    this.keep(
      way === "undo"
        ? { undo: rest, redo: [...steps.redo, back] }
        : { undo: [...steps.undo, back], redo: rest },
    );
    this.lastReplacement = "";
  }

  private take(work: Work, step: Work): Work {
    return this.place.parts?.take(work, step) ?? step;
  }

  // Returns the step that leads from the new work back to `before`.
  private write(work: Work, before: Work): Work {
    this.place.write(work);
    return this.place.parts?.stepBack(before, this.place.read()) ?? before;
  }

  private keep({ undo, redo }: Steps<Work>): void {
    this.steps.value = { undo: undo.slice(-MOST_STEPS), redo: redo.slice(-MOST_STEPS) };
    store(this.place.key, this.steps.value, "tab");
  }
}

/** Undo and Redo, for a form. */
export function UndoButtons<Work>({ history }: { history: UndoHistory<Work> }): JSX.Element {
  const button = (way: "undo" | "redo", name: Localized): JSX.Element => {
    const disabled = history.steps.value[way].length === 0;
    const go = (): void => history.go(way);
    return <IconButton icon={SIGNS[way]} {...name} disabled={disabled} repeats onClick={go} />;
  };
  return (
    <span class="row">
      {button("undo", { en: "Undo", es: "Deshacer" })}
      {button("redo", { en: "Redo", es: "Rehacer" })}
    </span>
  );
}
