import { type Advance, type Game, quote, Random, type Replay, TartariaError } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import { ageOn } from "./dates.js";
import type { Event, MatchEnded, Player, RoundStarted, Seat } from "./events.js";
import { type Fighter, fight } from "./round.js";
import type { Rules } from "./rules.js";
import type { Setup } from "./setup.js";
import type { Ruleset } from "./traits.js";

/** A player sends a card into the round, under rules that let them choose. */
export interface PickCard {
  /** The kind of action. */
  readonly type: "pick";
  /** One of their living cards. */
  readonly card: number;
}

/** The first `advance` opens the match. Then each `advance`, or each pair of picks, is a round. */
export type Action = Advance | PickCard;

/** What a player knows, which is everything but the rolls to come. */
export interface View {
  /** Whose view this is. */
  readonly seat: number;
  /** The rules in force. */
  readonly rules: Rules;
  /** Both players, with their cards as they are now. */
  readonly players: readonly [Player, Player];
  /** The rounds fought so far. */
  readonly rounds: number;
  /** Who starts the next round, or null until the match opens. */
  readonly starter: Seat | null;
  /** The card that the starter has chosen for it, if any. */
  readonly picked: number | null;
  /** Who won, or null while the match goes on. */
  readonly winner: Seat | null;
}

/** How a match stands. */
export interface Outcome {
  /** Who won, or null while the match goes on. */
  readonly winner: Seat | null;
  /** The rounds fought. */
  readonly rounds: number;
  /** Each card's health. */
  readonly health: readonly number[];
}

/** A match as JSON. It is also its replay: the setup and the actions so far. */
export type Snapshot = Replay<Setup, Action, Outcome>;

/** A match in progress, as {@link start} makes it. */
export class Match implements Game<Action, Event, View, Snapshot, Outcome> {
  /** What the match began from. */
  readonly setup: Setup;
  private readonly ruleset: Ruleset;
  private random: Random;
  private cards: Fighter[];
  private actions: Action[] = [];
  private rounds = 0;
  private starter: Seat | null = null;
  private reason: RoundStarted["reason"] = "lot";
  private picked: number | null = null;
  private winner: Seat | null = null;

  /** @internal */
  constructor(setup: Setup, ruleset: Ruleset) {
    this.setup = setup;
    this.ruleset = ruleset;
    this.random = new Random(setup.seed, "combat");
    this.cards = setup.characters.map((character, id) => ({
      id,
      ...character,
      age: ageOn(setup.date, character.birthDate),
    }));
  }

  get over(): boolean {
    return this.winner !== null;
  }

  get turn(): Seat | null {
    if (this.over || this.starter === null || this.setup.rules.pick === "random") return null;
    return this.picked === null ? this.starter : rival(this.starter);
  }

  get outcome(): Outcome {
    const health = this.cards.map((card) => card.health);
    return { winner: this.winner, rounds: this.rounds, health };
  }

  legal(): Action[] {
    if (this.over) return [];
    if (this.turn === null) return [{ type: "advance" }];
    return this.living(this.turn).map(({ id }) => ({ type: "pick", card: id }));
  }

  apply(action: Action): Event[] {
    const accepted = this.accept(action);
    this.actions.push(accepted);
    if (this.starter === null) return this.open();
    if (accepted.type === "advance") {
      const drawn = (seat: Seat): number => this.random.pick(this.living(seat)).id;
      return this.playRound(this.starter, [drawn(0), drawn(1)]);
    }
    const first = this.picked;
    this.picked = first === null ? accepted.card : null;
    if (first === null) return [];
    const second = accepted.card;
    return this.playRound(this.starter, this.starter === 0 ? [first, second] : [second, first]);
  }

  view(seat: number): View {
    const { rounds, starter, picked, winner } = this;
    const { rules } = this.setup;
    return { seat, rules, players: this.players(), rounds, starter, picked, winner };
  }

  clone(): Match {
    const copy = Object.assign(new Match(this.setup, this.ruleset), this);
    copy.random = this.random.clone();
    copy.cards = this.cards.map((card) => ({ ...card }));
    copy.actions = [...this.actions];
    return copy;
  }

  snapshot(): Snapshot {
    return {
      format: 1,
      game: "combat",
      setup: this.setup,
      actions: this.actions.map((action) => ({ ...action })),
      outcome: this.outcome,
    };
  }

  private accept(action: Action): Action {
    const legal = this.legal();
    const accepted = legal.find((option) =>
      option.type === "pick"
        ? action?.type === "pick" && action.card === option.card
        : action?.type === "advance",
    );
    if (accepted) return accepted;
    const options = legal.map(quote).join(", ");
    const summary = this.over
      ? { en: "The match is over.", es: "La partida ha terminado." }
      : {
          en: `${quote(action)} is not legal now. These are: ${options}.`,
          es: `${quote(action)} no es legal ahora. Lo son: ${options}.`,
        };
    throw new TartariaError("illegal-action", summary);
  }

  private open(): Event[] {
    this.starter = this.random.below(2) as Seat;
    const { seed, date } = this.setup;
    return [{ type: "match-started", seed, date, players: this.players() }];
  }

  private playRound(starter: Seat, cards: [number, number]): Event[] {
    const round = ++this.rounds;
    const events: Event[] = [{ type: "round-started", round, starter, reason: this.reason, cards }];
    const first = at(this.cards, cards[starter]);
    const second = at(this.cards, cards[rival(starter)]);
    const fallen = fight(first, second, this.ruleset, this.random, events);

    this.starter = fallen === first ? starter : rival(starter);
    this.reason = fallen ? "lost" : "alternate";
    if (!fallen) events.push({ type: "round-drawn", round });
    else if (this.living(this.starter).length === 0) events.push(this.end(rival(this.starter)));
    return events;
  }

  private end(winner: Seat): MatchEnded {
    this.winner = winner;
    const alive = this.living(winner).map(({ id }) => id);
    const dead = this.cards.filter(({ health }) => health === 0).map(({ id }) => id);
    return { type: "match-ended", winner, alive, dead };
  }

  private hand(seat: Seat): Fighter[] {
    const { cardsPerPlayer } = this.setup.rules;
    return this.cards.slice(seat * cardsPerPlayer, (seat + 1) * cardsPerPlayer);
  }

  private living(seat: Seat): Fighter[] {
    return this.hand(seat).filter(({ health }) => health > 0);
  }

  private players(): [Player, Player] {
    const player = (seat: Seat): Player => ({
      name: this.setup.players[seat],
      cards: this.hand(seat).map((card) => ({ ...card })),
    });
    return [player(0), player(1)];
  }
}

function rival(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}
