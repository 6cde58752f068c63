// What a play may lead to in the rest of the hand. Each effect is measured in every playout.
import type { Localized } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import type { Measure } from "../bots/race.js";
import type { View } from "../seats/view.js";
import { pips, sameTile, type Tile, tileName } from "../tiles/tile.js";

/** Something that happens in some playouts, or a count that each has. */
export interface Effect {
  /** 1 if it happened and 0 if not, or the count. */
  readonly measure: Measure;
  /** Whether the player wants more of it. */
  readonly isGood: boolean;
  readonly isCount?: true;
  /** What must change the other way, since the effect is also absent from a hand that ends too soon for it. */
  readonly opposite?: Measure;
  /** The player whom it happens to, if that is another. */
  readonly seat?: number;
  /** The start of a sentence that goes on with how often, or how many. */
  readonly text: Localized;
}

/** The effects that a seat's play can have. */
export class Effects {
  private readonly view: View;
  private readonly isSpokenTo: boolean;

  /** @param isSpokenTo - Whether the seat is called "you", and not by its name. */
  constructor(view: View, isSpokenTo: boolean) {
    this.view = view;
    this.isSpokenTo = isSpokenTo;
  }

  /** A seat cannot play at its next turn. */
  stuckNext(seat: number): Effect {
    const measure: Measure = ({ stuckNext }) => (stuckNext >> seat) & 1;
    const opposite: Measure = ({ hadTurn, stuckNext }) => ((hadTurn & ~stuckNext) >> seat) & 1;
    const [en, ...es] =
      this.view.rules.draw === "never"
        ? (["must pass next turn", "pasa", "Pasas"] as const)
        : (["cannot play next turn", "no lleva", "No llevas"] as const);
    return { ...this.of(seat, measure, en, es, " al turno siguiente"), opposite };
  }

  /** A seat cannot play at some turn, or the hand is blocked. */
  stuckLater(seat: number): Effect {
    const measure: Measure = ({ stuckLater, blocked }) => (blocked ? 1 : (stuckLater >> seat) & 1);
    const es = ["se queda", "Te quedas"] as const;
    return this.of(
      seat,
      measure,
      ["gets stuck at some turn", "get stuck at some turn"],
      es,
      " sin jugada en algún turno",
    );
  }

  /** A seat lays its last tile. */
  goesOut(seat: number): Effect {
    const measure: Measure = ({ out }) => Number(out === seat);
    const effect = this.of(seat, measure, ["goes out", "go out"], ["domina", "Dominas"]);
    return { ...effect, isGood: !effect.isGood };
  }

  /** A seat's next play scores. */
  scoresNext(seat: number): Effect {
    const measure: Measure = ({ scoredNext }) => (scoredNext >> seat) & 1;
    const effect = this.of(
      seat,
      measure,
      "scores next turn",
      ["anota", "Anotas"],
      " al turno siguiente",
    );
    return { ...effect, isGood: !effect.isGood };
  }

  /** The player still holds a tile at the end. */
  leftWith(tile: Tile): Effect {
    const place = this.view.tiles.findIndex((held) => sameTile(held, tile));
    const measure: Measure = ({ left }) => (place < 31 ? (left >> place) & 1 : 0);
    const name = tileName(tile);
    const en = [`is left with ${name}`, `are left with ${name}`] as const;
    return this.of(this.view.seat, measure, en, ["se queda", "Te quedas"], ` con ${name}`);
  }

  /** The pips on those of the player's present tiles that they still hold at the end. */
  pipsLeft(): Effect {
    const weights = this.view.tiles.slice(0, 31).map(pips);
    const measure: Measure = ({ left }) =>
      weights.reduce((sum, weight, place) => sum + weight * ((left >> place) & 1), 0);
    const en = ["is left with", "are left with"] as const;
    return {
      ...this.of(this.view.seat, measure, en, ["se queda", "Te quedas"], " con"),
      isCount: true,
    };
  }

  /** The hand ends in a block that the player's side wins, or in one that another side does. */
  block(isWon: boolean): Effect {
    const team = this.view.seat % this.view.teams.length;
    return {
      measure: ({ blocked, winner }) =>
        Number(blocked && winner !== null && (winner === team) === isWon),
      isGood: isWon,
      text: isWon
        ? { en: "The hand ends in a winning block", es: "La mano acaba en una tranca ganada" }
        : { en: "The hand ends in a losing block", es: "La mano acaba en una tranca perdida" },
    };
  }

  /** The player's side wins the hand. */
  wins(): Effect {
    const team = this.view.seat % this.view.teams.length;
    return {
      measure: ({ winner }) => Number(winner === team),
      isGood: true,
      text: { en: "It wins the hand", es: "Gana la mano" },
    };
  }

  // Something that is bad for the seat that it happens to. A verb has a form for a name, and one for "you".
  private of(
    seat: number,
    measure: Measure,
    en: string | readonly [string, string],
    es: readonly [string, string],
    rest = "",
  ): Effect {
    const { view } = this;
    const [forName, forYou] = typeof en === "string" ? [en, en] : en;
    const name = at(view.players, seat);
    const isOwn = seat === view.seat;
    const isGood = (seat - view.seat) % view.teams.length !== 0;
    const partner = this.isSpokenTo
      ? { en: `Your partner ${name}`, es: `Tu pareja, ${name},` }
      : { en: `Their partner ${name}`, es: `Su pareja, ${name},` };
    const who = isGood || isOwn ? { en: name, es: name } : partner;
    const text =
      isOwn && this.isSpokenTo
        ? { en: `You ${forYou}`, es: es[1] + rest }
        : { en: `${who.en} ${forName}`, es: `${who.es} ${es[0]}${rest}` };
    return { measure, isGood, ...(!isOwn && { seat }), text };
  }
}
