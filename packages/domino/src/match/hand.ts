import { quote, Random } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import type { Choices, Situation } from "../rules/choices.js";
import type { Rules, SpecialOpening, Trigger } from "../rules/rules.js";
import { openerOf, type Ruleset } from "../rules/ruleset.js";
import {
  afterFirstTurn,
  centreFaces,
  type Face,
  facesOpenTo,
  isStarting,
  withMark,
} from "../tiles/faces.js";
import { type Tile, tileName } from "../tiles/tile.js";
import { type Action, illegal, type LegalAction, type LegalPlay } from "./actions.js";
import { findEnding } from "./ending.js";
import type { Event, HandEnded, Passed, TilePlayed } from "./events.js";
import { fitsAny, heldTile, listOpenings, listPlays, outcomeOf, resolvePlay } from "./plays.js";
import { awardBonuses, seatAtTarget, settle } from "./scoring.js";
import { finishChoice, listDiscards, type Swap, startExchange, startRedeal } from "./swap.js";
import { goesAgain, seatAfter, sitsOut } from "./turns.js";

/** What stays the same through a hand. */
export interface HandContext {
  readonly ruleset: Ruleset;
  readonly seed: string;
  /** From 1. */
  readonly number: number;
  readonly teams: readonly (readonly number[])[];
  /** The seats in their order of play, the leader first. */
  readonly order: readonly number[];
  /** The score that ends the hand at once, if there is one. */
  readonly target: number | null;
  /** The special opening that the hand before it calls for, if any. */
  readonly opening?: SpecialOpening;
}

/** One hand, from the deal to its points. It runs on by itself until a player has a choice. */
export class Hand implements Situation {
  readonly context: HandContext;
  readonly rules: Rules;
  readonly order: readonly number[];
  hands: Tile[][];
  boneyard: Tile[];
  scores: number[];
  seat: number;
  table: TilePlayed[] = [];
  faces: readonly Face[] = [];
  turns = 0;
  passes = 0;
  /** How often each has happened in this turn. */
  redeals = 0;
  exchanges = 0;
  draws = 0;
  swap: Swap | null = null;
  result: HandEnded | null = null;
  /** In a guessed hand, takes a seat's next tile out of the boneyard, in place of the last one. */
  drawFor: ((seat: number, boneyard: Tile[]) => Tile | undefined) | undefined = undefined;
  private plays: readonly LegalPlay[] = [];
  private shuffles: Random | undefined;

  constructor(context: HandContext, hands: Tile[][], boneyard: Tile[], scores: number[]) {
    this.context = context;
    this.rules = context.ruleset.rules;
    this.order = context.order;
    this.hands = hands;
    this.boneyard = boneyard;
    this.scores = scores;
    this.seat = at(context.order, 0);
    if (this.rules.centre)
      this.faces = centreFaces(this.rules, context.number, context.order.length);
  }

  get hand(): number {
    return this.context.number;
  }

  get target(): number | null {
    return this.context.target;
  }

  /** The stream of this hand's redeals and exchanges. Most hands never need one. */
  get random(): Random {
    this.shuffles ??= new Random(this.context.seed, `domino shuffles ${this.context.number}`);
    return this.shuffles;
  }

  /** Has a guessed hand shuffle from a bot's stream, since the real seed is a secret. */
  reseed(random: Random): void {
    this.shuffles = random.clone();
  }

  /** Who must choose now. */
  get actor(): number {
    return this.swap ? this.swap.seat : this.seat;
  }

  legal(): LegalAction[] {
    if (!this.swap) return this.plays.slice();
    return listDiscards(at(this.hands, this.swap.seat), this.swap);
  }

  /** The legal action that an unchecked one means. Throws `illegal-action`, and changes nothing. */
  accept(action: Action): LegalAction {
    if (this.swap) return this.acceptChoice(this.swap, action);
    if (this.plays.includes(action as LegalPlay)) return action as LegalPlay;
    if (action?.type === "play") return resolvePlay(this.context.ruleset, this, this.plays, action);
    throw illegal({
      en: `${quote(action)} is not legal now: a player who can play must.`,
      es: `${quote(action)} no es legal ahora: quien puede jugar, debe hacerlo.`,
    });
  }

  /** Does an accepted action, and all that follows by itself. */
  apply(action: LegalAction, events: Event[]): void {
    if (action.type === "play") this.lay(action, events);
    else if (this.swap) {
      const chosen = this.swap.chosen.concat(action.type === "discard" ? [action.tile] : []);
      this.swap = { ...this.swap, chosen };
      const done = action.type === "keep" || chosen.length === this.swap.permitted;
      if (done) this.swap = finishChoice(this, this.swap, events);
    }
    this.run(events);
  }

  /** Goes on until a player has a choice, or the hand ends. */
  run(events: Event[]): void {
    const { ruleset } = this.context;
    const { redeal, exchange } = this.rules;
    while (!this.swap && !this.result) {
      const held = at(this.hands, this.seat);
      const opening = this.faces.length === 0;
      this.plays = opening ? this.openings(held) : listPlays(ruleset, this.faces, held, this.seat);
      if (opening) return;
      if (redeal && this.fires(ruleset.redeal, redeal, this.redeals)) {
        this.redeals++;
        this.swap = startRedeal(this, events);
      } else if (exchange && this.fires(ruleset.exchange, exchange, this.exchanges)) {
        this.exchanges++;
        this.swap = startExchange(this, events);
      } else if (this.plays.length > 0) return;
      else if (!this.draw(held, events)) this.pass(events);
    }
  }

  clone(): Hand {
    const copy = Object.assign(new Hand(this.context, [], [], []), this);
    copy.hands = this.hands.map((hand) => hand.slice());
    copy.boneyard = this.boneyard.slice();
    copy.scores = this.scores.slice();
    copy.table = this.table.slice();
    copy.shuffles = this.shuffles?.clone();
    return copy;
  }

  private openings(held: readonly Tile[]): LegalPlay[] {
    const { ruleset, number, opening } = this.context;
    const named = openerOf(ruleset, number, opening).tiles(held);
    const allowed = held.filter((tile) => named.includes(tile));
    return listOpenings(allowed.length > 0 ? allowed : held);
  }

  private fires(test: Choices["trigger"] | undefined, { count }: Trigger, fired: number): boolean {
    return fired < count && test?.({ count, fired, stuck: this.plays.length === 0 }, this) === true;
  }

  private acceptChoice({ seat, chosen, required }: Swap, action: Action): LegalAction {
    if (action?.type === "discard") {
      const tile = heldTile(at(this.hands, seat), action.tile);
      if (!chosen.includes(tile)) return { type: "discard", tile };
      const name = tileName(tile);
      throw illegal({ en: `${name} is already set aside.`, es: `${name} ya está apartada.` });
    }
    if (action?.type === "keep" && chosen.length >= required) return { type: "keep" };
    throw illegal({
      en: `${quote(action)} is not legal now: the player is discarding, and needs at least ${required}.`,
      es: `${quote(action)} no es legal ahora: el jugador está descartando, y necesita al menos ${required}.`,
    });
  }

  private draw(held: Tile[], events: Event[]): boolean {
    const { ruleset } = this.context;
    const before = held.length;
    const reserve = this.rules.reserve ?? 0;
    while (this.boneyard.length > reserve && ruleset.draw(this.draws, this)) {
      const tile = (
        this.drawFor ? this.drawFor(this.seat, this.boneyard) : this.boneyard.pop()
      ) as Tile;
      held.push(tile);
      this.draws++;
      if (fitsAny(ruleset, facesOpenTo(this.faces, this.seat), tile)) break;
    }
    if (held.length === before) return false;
    const drawn = held.slice(before);
    events.push({ type: "exchange", seat: this.seat, cause: "draw", discarded: [], drawn });
    return true;
  }

  private lay(play: LegalPlay, events: Event[]): void {
    const { seat } = this;
    const { tile, head, index } = play;
    const { faces, points, withheld } = outcomeOf(this.context.ruleset, this, play);
    const held = at(this.hands, seat);
    for (let place = held.indexOf(tile) + 1; place < held.length; place++) {
      held[place - 1] = held[place] as Tile;
    }
    held.pop();
    const face = index === null ? null : at(this.faces, index);
    const left = held.length;
    const event: TilePlayed = { type: "play", seat, tile, head, face, index, faces, points, left };
    events.push(event);
    this.table.push(event);
    this.faces = faces;
    this.passes = 0;
    const team = seat % this.scores.length;
    this.scores[team] = at(this.scores, team) + points;
    if (withheld) events.push({ type: "withheld", name: null, seat, points: withheld });
    else if (this.rules.bonuses) awardBonuses(this, event, events);
    const again = goesAgain(this.rules, tile) || (face?.starting && isStarting(faces, seat));
    this.endTurn(events, again === true, withheld !== undefined);
  }

  private pass(events: Event[]): void {
    const { seat } = this;
    const faces = this.rules.centre?.trains
      ? withMark(afterFirstTurn(this.faces, seat), seat, true)
      : this.faces;
    const event: Passed =
      faces === this.faces ? { type: "pass", seat } : { type: "pass", seat, faces };
    events.push(event);
    this.faces = faces;
    this.passes++;
    if (this.rules.bonuses) awardBonuses(this, event, events);
    this.endTurn(events, false, false);
  }

  private endTurn(events: Event[], again: boolean, forfeit: boolean): void {
    const { ruleset, target } = this.context;
    this.turns++;
    const reason =
      target !== null && seatAtTarget(this) !== undefined ? "target" : findEnding(ruleset, this);
    if (reason) {
      this.result = settle(this, reason, forfeit, events);
      events.push(this.result);
      return;
    }
    this.redeals = 0;
    this.exchanges = 0;
    this.draws = 0;
    if (again && !sitsOut(this, this.seat)) {
      events.push({ type: "turn-started", seat: this.seat, again });
      return;
    }
    this.seat = seatAfter(this, this.seat);
    events.push({ type: "turn-started", seat: this.seat });
  }
}
