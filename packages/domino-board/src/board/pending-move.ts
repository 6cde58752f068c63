import { signal } from "@preact/signals";
import {
  type Face,
  type LegalAction,
  type LegalPlay,
  type Swap,
  sameTile,
  type Tile,
} from "@tartaria/domino";
import type { Advice } from "@tartaria/domino/bots";

/** What a person must choose among, and where their answer goes. */
interface Question {
  /** The open faces. */
  readonly faces: readonly Face[];
  readonly legal: readonly LegalAction[];
  /** Without it, the tiles of a discard are asked for one at a time. */
  readonly swap?: Swap | null;
  /** Makes the move. */
  readonly make: (actions: readonly LegalAction[]) => void;
  /** Works out a hint, where hints are allowed. */
  readonly advise?: () => Promise<Advice>;
}

/** How many tiles a person is asked to give up, and why, if that is known. */
export interface Discards {
  readonly least: number;
  readonly most: number;
  readonly cause?: Swap["cause"];
}

/** A person's move while they make up their mind. The engine says what is legal. */
export class PendingMove {
  /** Set if the move is to give tiles up, and not to lay one. */
  readonly discards: Discards | undefined;
  /** The tile in hand that waits for a face, or the tiles to discard. */
  readonly raised = signal<readonly Tile[]>([]);
  /** The face that a drag, a button or the hint points to. */
  readonly aimed = signal<number | undefined>(undefined);
  /** The face that was chosen first, and waits for one of the tiles that fit it. */
  readonly chosenFace = signal<number | undefined>(undefined);
  /** The tile that was just pressed, if it cannot be played. */
  readonly misfit = signal<Tile | undefined>(undefined);
  readonly dragging = signal(false);
  readonly advice = signal<Advice | "thinking" | undefined>(undefined);
  readonly question: Question;
  private readonly plays: readonly LegalPlay[];
  private readonly discardable: readonly Tile[];

  constructor(question: Question) {
    const { legal } = question;
    this.question = question;
    this.plays = legal.filter((action) => action.type === "play");
    this.discardable = legal.flatMap((action) => (action.type === "discard" ? [action.tile] : []));
    this.discards = this.plays.length > 0 ? undefined : countDiscards(question);
    // There is no choice in giving up every tile.
    if (this.discards?.least === this.discardable.length) this.raised.value = this.discardable;
  }

  /** The tiles that can be chosen. */
  get usable(): readonly Tile[] {
    if (this.discards) return this.discardable;
    const face = this.chosenFace.value;
    const plays = face === undefined ? this.plays : this.playsOn(face);
    return plays.map(({ tile }) => tile);
  }

  canUse(tile: Tile): boolean {
    return this.usable.some((other) => sameTile(other, tile));
  }

  /** The different plays of the raised tile. */
  get options(): LegalPlay[] {
    const [raised] = this.raised.value;
    return this.plays.filter(({ tile }) => raised && sameTile(tile, raised));
  }

  /** Whether the raised tile, or else any, can go on the face with this index. An empty table has the one face -1. */
  isLit(face: number): boolean {
    return this.playsOn(face).length > 0;
  }

  /** Whether a lit face stands out among them. */
  isStressed(face: number): boolean {
    const aimed = this.aimed.value;
    return aimed === undefined ? this.raised.value.length > 0 : aimed === face;
  }

  /** Whether as many tiles are raised as may be discarded. */
  get canDiscard(): boolean {
    const { discards } = this;
    const count = this.raised.value.length;
    return discards !== undefined && count >= discards.least && count <= discards.most;
  }

  /** Once a hint is given: the chance of winning the hand with a play, or with the best play of a tile. */
  chanceOf(choice: Tile | LegalPlay): number | undefined {
    const advice = this.advice.value;
    if (typeof advice !== "object") return undefined;
    const chances = advice.options
      .filter(({ action }) =>
        "type" in choice
          ? JSON.stringify(action) === JSON.stringify(choice)
          : action.type === "play" && sameTile(action.tile, choice),
      )
      .map(({ chance }) => chance);
    return chances.length > 0 ? Math.max(...chances) : undefined;
  }

  /** A tile with one play, or one on the chosen face, is played. Any other is raised, or put back. */
  press(tile: Tile): void {
    const others = this.raised.value.filter((other) => !sameTile(other, tile));
    const wasRaised = others.length < this.raised.value.length;
    this.aimed.value = undefined;
    if (this.discards) {
      // One tile too many takes the place of the first.
      this.raised.value = wasRaised ? others : [...others, tile].slice(-this.discards.most);
      return;
    }
    const face = this.chosenFace.value;
    this.lower();
    if (!this.canUse(tile)) {
      this.misfit.value = tile;
      return;
    }
    this.raised.value = [tile];
    const plays = face === undefined ? this.options : this.playsOn(face);
    const [only, second] = plays;
    if (only && !second) this.play(only);
    else if (wasRaised && !this.advice.value) this.lower();
  }

  drag(tile: Tile, face: number | undefined, dropped: boolean): void {
    this.chosenFace.value = undefined;
    if (this.raised.value[0] !== tile) this.raised.value = [tile];
    this.aimed.value = face;
    this.dragging.value = !dropped;
    if (!dropped) return;
    if (face === undefined) this.lower();
    else this.chooseFace(face);
  }

  aim({ index }: LegalPlay): void {
    this.aimed.value = index ?? -1;
  }

  lower(): void {
    this.raised.value = [];
    this.chosenFace.value = undefined;
    this.misfit.value = undefined;
    this.aimed.value = undefined;
  }

  play(play: LegalPlay): void {
    this.question.make([play]);
  }

  discard(): void {
    if (!this.canDiscard) return;
    const discards = this.raised.value.map((tile): LegalAction => ({ type: "discard", tile }));
    const full = discards.length > 0 && discards.length === this.discards?.most;
    this.question.make(full ? discards : [...discards, { type: "keep" }]);
  }

  async hint(): Promise<void> {
    if (!this.question.advise || this.advice.value === "thinking") return;
    this.advice.value = "thinking";
    try {
      const advice = await this.question.advise();
      const [first] = advice.move;
      this.lower();
      const tiles = advice.move.flatMap((action) => ("tile" in action ? [action.tile] : []));
      this.raised.value = tiles.slice(0, this.discards?.most);
      this.aimed.value = first?.type === "play" ? (first.index ?? -1) : undefined;
      this.advice.value = advice;
    } catch (error) {
      this.advice.value = undefined;
      throw error;
    }
  }

  /** Plays on a face. If that leaves a choice of tile or head, it stays open. A second tap on the face takes it back. */
  chooseFace(face: number): void {
    const [only, second] = this.playsOn(face);
    if (only && !second) this.play(only);
    else if (this.chosenFace.value === face) this.lower();
    else {
      this.aimed.value = face;
      this.misfit.value = undefined;
      if (this.raised.value.length === 0) this.chosenFace.value = face;
    }
  }

  // The plays on one face, of the raised tile or else of any. The engine lists equal faces once, but
  // takes a play on any of them.
  private playsOn(index: number): LegalPlay[] {
    const plays = this.raised.value.length > 0 ? this.options : this.plays;
    const face = this.question.faces[index];
    const fitting = plays.filter((play) => {
      const listed = this.question.faces[play.index ?? -1];
      return (
        listed?.value === face?.value &&
        listed?.owner === face?.owner &&
        listed?.duty === face?.duty
      );
    });
    const moved = fitting.map((play) => ({ ...play, index: face ? index : null }));
    return [...new Map(moved.map((play) => [`${play.tile} ${play.head}`, play])).values()];
  }
}

function countDiscards({ legal, swap }: Question): Discards {
  if (!swap) return { least: legal.some(({ type }) => type === "keep") ? 0 : 1, most: 1 };
  const { required, permitted, chosen, cause } = swap;
  return { least: Math.max(0, required - chosen.length), most: permitted - chosen.length, cause };
}
