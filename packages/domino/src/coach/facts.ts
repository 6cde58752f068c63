// What sets one play apart from another, in facts that its player can check at the table.
import { type Localized, listOf, plural } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import type { Decision } from "../bots/guesses.js";
import { knownSituation } from "../bots/memory.js";
import type { LegalPlay } from "../match/actions.js";
import { stockOf } from "../match/deal.js";
import { fitsAny, outcomeOf } from "../match/plays.js";
import { lackedValues } from "../seats/known.js";
import { type Face, facesOpenTo } from "../tiles/faces.js";
import { isDouble, pips, sameTile, type Tile, tileName } from "../tiles/tile.js";

/** More tiles than this are not worth counting. */
const MOST_COUNTED = 5;

/** Something that is true of the better play, and false or weaker for the other. */
export interface Fact {
  readonly values?: readonly number[];
  readonly count?: number;
  readonly text: Localized;
}

/** A play, and what it leads to at once. */
interface Trial {
  readonly play: LegalPlay;
  readonly faces: readonly Face[];
  readonly points: number;
  /** The player's other tiles. */
  readonly kept: readonly Tile[];
}

/** The facts that can tell two plays apart. Each is undefined where it does not. */
export class Facts {
  private readonly decision: Decision;
  private readonly better: Trial;
  private readonly worse: Trial;
  private readonly lacks: readonly (readonly number[])[];
  private readonly unseen: readonly Tile[];
  /** False for a typed hand that does not tell all of the player's tiles. */
  private readonly isHandKnown: boolean;

  constructor(decision: Decision, better: LegalPlay, worse: LegalPlay) {
    const { view, ruleset } = decision;
    const situation = knownSituation(view);
    const tryOut = (play: LegalPlay): Trial => ({
      play,
      ...outcomeOf(ruleset, situation, play),
      kept: view.tiles.filter((tile) => !sameTile(tile, play.tile)),
    });
    const seen = new Set([...view.tiles, ...view.table.map(({ tile }) => tile)].map(tileName));
    this.decision = decision;
    this.better = tryOut(better);
    this.worse = tryOut(worse);
    this.lacks = lackedValues(view);
    this.unseen = stockOf(ruleset, view.hand).tiles.filter((tile) => !seen.has(tileName(tile)));
    this.isHandKnown = view.tiles.length === view.counts[view.seat];
  }

  /** It scores more at once. */
  scores(): Fact | undefined {
    const [count, other] = [this.better.points, this.worse.points];
    if (count <= other) return undefined;
    return { count, text: { en: `It scores ${count} at once.`, es: `Anota ${count} al momento.` } };
  }

  /** It leaves a rival more ends that they have shown they lack. */
  leavesLack(seat: number): Fact | undefined {
    const ends = this.lackedEnds(this.better, seat);
    if (ends.length <= this.lackedEnds(this.worse, seat).length) return undefined;
    const values = [...new Set(ends)];
    const [en, es] = [
      listOf(values.map(String), "en"),
      listOf(
        values.map((value) => `el ${value}`),
        "es",
      ),
    ];
    const leaves =
      this.better.faces.length === 2 && ends.length > values.length
        ? { en: `${en} at both ends`, es: `${es} en los dos extremos` }
        : { en: `${en} open`, es: `${values.length > 1 ? "abiertos" : "abierto"} ${es}` };
    return this.afterLack(seat, values, { en: `leaves ${leaves.en}`, es: `deja ${leaves.es}` });
  }

  /** It leaves a partner fewer such ends. */
  coversLack(seat: number): Fact | undefined {
    const { face } = this.better.play;
    const isFewer =
      this.lackedEnds(this.better, seat).length < this.lackedEnds(this.worse, seat).length;
    if (face === null || !isFewer || !at(this.lacks, seat).includes(face)) return undefined;
    return this.afterLack(seat, [face], { en: `covers the ${face}`, es: `tapa el ${face}` });
  }

  /** It leaves open an end that a partner laid, which the other play covers. */
  sparesEnd(seat: number): Fact | undefined {
    const { view } = this.decision;
    const face = view.faces[this.worse.play.index ?? -1];
    const stays = (trial: Trial): boolean => trial.faces.some(({ value }) => value === face?.value);
    if (!face || view.table[face.on]?.seat !== seat) return undefined;
    if (!stays(this.better) || stays(this.worse)) return undefined;
    const name = at(view.players, seat);
    const text = {
      en: `It leaves open the ${face.value} that ${name} laid.`,
      es: `Deja abierto el ${face.value} que puso ${name}.`,
    };
    return { values: [face.value], text };
  }

  /** Few of the unseen tiles fit the ends that it leaves to a rival. */
  fewFit(seat: number): Fact | undefined {
    const fitting = ({ faces }: Trial): number =>
      this.fitting(this.unseen, facesOpenTo(faces, seat));
    const count = fitting(this.better);
    if (count > MOST_COUNTED || count >= fitting(this.worse)) return undefined;
    const text =
      count === 0
        ? { en: "No unseen tile fits", es: "Ninguna ficha sin ver encaja" }
        : {
            en: `Only ${count} unseen ${plural(count, "en", { one: "tile fits", other: "tiles fit" })}`,
            es: `Solo ${count} ${plural(count, "es", { one: "ficha sin ver encaja", other: "fichas sin ver encajan" })}`,
          };
    return {
      count,
      text: { en: `${text.en} the ends that it leaves.`, es: `${text.es} en lo que deja.` },
    };
  }

  /** It leaves an end that only the player's own tiles fit. */
  controls(): Fact | undefined {
    const controlled = ({ faces, kept }: Trial): Face | undefined =>
      facesOpenTo(faces, this.decision.view.seat).find(
        (face) => this.fitting(kept, [face]) > 0 && this.fitting(this.unseen, [face]) === 0,
      );
    const value = controlled(this.better)?.value;
    if (value === undefined || controlled(this.worse)) return undefined;
    const text = {
      en: `It leaves ${value} open, and nobody else can play there.`,
      es: `Deja abierto el ${value}, y nadie más puede jugar ahí.`,
    };
    return { values: [value], text };
  }

  /** It keeps the hand's only tile with some number, which the other play gives up. */
  keepsSuit(): Fact | undefined {
    const { rules } = this.decision.view;
    const holds = ({ kept }: Trial, value: number): boolean => kept.flat().includes(value);
    const value = this.worse.play.tile.find(
      (head) =>
        holds(this.better, head) && !holds(this.worse, head) && this.unseen.flat().includes(head),
    );
    const isOrdinary = rules.fit.matchers.every((name) => name === "equal");
    if (value === undefined || !isOrdinary || !this.isHandKnown) return undefined;
    const text = {
      en: `It keeps the hand's only ${value}.`,
      es: `Conserva el único ${value} de la mano.`,
    };
    return { values: [value], text };
  }

  /** More of the tiles that it keeps fit the ends that it leaves. */
  followsUp(): Fact | undefined {
    const fitting = ({ kept, faces }: Trial): number =>
      this.fitting(kept, facesOpenTo(faces, this.decision.view.seat));
    const count = fitting(this.better);
    if (count <= fitting(this.worse) || !this.isHandKnown) return undefined;
    const text = {
      en: `It keeps ${count} ${plural(count, "en", { one: "tile that fits", other: "tiles that fit" })} the ends that it leaves.`,
      es: `Conserva ${count} ${plural(count, "es", { one: "ficha que encaja", other: "fichas que encajan" })} en lo que deja.`,
    };
    return { count, text };
  }

  /** It lays a double, and the other play keeps it. */
  shedsDouble(): Fact | undefined {
    const { tile } = this.better.play;
    if (!isDouble(tile) || sameTile(tile, this.worse.play.tile)) return undefined;
    return { text: { en: "It sheds a double.", es: "Suelta un doble." } };
  }

  /** It takes the mark off the player's train. */
  clearsMark(): Fact | undefined {
    const isMarked = ({ faces }: Trial): boolean =>
      faces.some(({ owner, marked }) => marked && owner === this.decision.view.seat);
    if (isMarked(this.better) || !isMarked(this.worse)) return undefined;
    return { text: { en: "It takes the mark off the train.", es: "Quita la marca del tren." } };
  }

  /** It lays a heavier tile. */
  heavier(): Fact | undefined {
    const count = pips(this.better.play.tile) - pips(this.worse.play.tile);
    if (count < 2) return undefined;
    return {
      count,
      text: { en: `It lays ${count} more pips.`, es: `Suelta ${count} puntos más.` },
    };
  }

  // A number with no unseen tile left is one that everybody lacks, so a pass on it says nothing.
  private lackedEnds({ faces }: Trial, seat: number): number[] {
    return facesOpenTo(faces, seat)
      .filter((face) => at(this.lacks, seat).includes(face.value))
      .filter((face) => this.fitting(this.unseen, [face]) > 0)
      .map(({ value }) => value);
  }

  private fitting(tiles: readonly Tile[], faces: readonly Face[]): number {
    return tiles.filter((tile) => fitsAny(this.decision.ruleset, faces, tile)).length;
  }

  // Someone who has drawn may have shown a lack without passing.
  private afterLack(seat: number, values: readonly number[], deed: Localized): Fact {
    const { players, history } = this.decision.view;
    const drew = history.some((seen) => seen.type === "exchange" && seen.seat === seat);
    const name = at(players, seat);
    const suits = values.map((value) => `${value}s`);
    const text = {
      en: `${name} ${drew ? "could not play" : "passed"} on ${listOf(suits, "en")}, and this ${deed.en}.`,
      es: `${name} ${drew ? "no pudo jugar" : "pasó"} ${listOf(
        values.map((value) => `al ${value}`),
        "es",
      )}, y esta ${deed.es}.`,
    };
    return { values, text };
  }
}
