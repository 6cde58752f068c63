import { gameSeed, quote, type Seed, TartariaError } from "@tartaria/core";
import { at, badOption, checkOptions, parseSeed } from "@tartaria/core/engine";
import { illegal, type LegalAction } from "../match/actions.js";
import type { Hand } from "../match/hand.js";
import { Match } from "../match/match.js";
import { parseSetup, type Setup } from "../match/setup.js";
import type { Extensions } from "../rules/choices.js";
import { countTeams, type RulesInput } from "../rules/rules.js";
import { checkSetSize, makeRuleset, type Ruleset } from "../rules/ruleset.js";
import type { View } from "../seats/view.js";
import type { Tile } from "../tiles/tile.js";
import { Numbering } from "./numbering.js";
import { type ObservationLayout, Observer } from "./observer.js";

/** What an environment plays. */
export interface EnvOptions {
  /** By default `partnership`. */
  readonly rules?: RulesInput;
  /** How many; by default four, or the nearest allowed. */
  readonly players?: number;
  /** Whether an episode is a whole match, and not one hand. */
  readonly matches?: boolean;
  /** The functions behind any choices of your own that the rules name. */
  readonly extensions?: Extensions;
}

/** What an agent knows. The arrays are yours to keep. Each is a window on a larger buffer, so mind `byteOffset`. */
export interface Observed {
  /** The numbers that {@link ObservationLayout} describes. */
  readonly observation: Float32Array;
  /** By action, 1 if the agent may take it now. */
  readonly actionMask: Uint8Array;
}

/** What {@link Env.last} tells, in PettingZoo's order. */
export type Last = [
  observed: Observed,
  reward: number,
  termination: boolean,
  truncation: boolean,
  info: object,
];

// Making a buffer costs more than a move does, so observations are cut from a large one, each once.
const SLAB_BYTES = 65_536;

/** An environment, for any number of episodes. Throws as `start` does. */
export function createEnv(options: EnvOptions = {}): Env {
  checkOptions(options, ["rules", "players", "matches", "extensions"]);
  const { rules, players, matches, extensions } = options;
  const setup = parseSetup({ seed: 0, rules, players, hands: matches ? null : 1 }, extensions);
  return new Env(setup, makeRuleset(setup.rules, extensions));
}

/**
 * A game for agents that act in turn, as {@link createEnv} makes it. When an episode ends, each agent
 * is selected once more, to collect its reward and be stepped with null.
 */
export class Env {
  /** Each seat's agent: `player_0`, `player_1` and so on. */
  readonly possibleAgents: readonly string[];
  /** The set, in the order that actions and observations number it. */
  readonly tiles: readonly Tile[];
  /** How many actions there are. A number means the same throughout these rules. */
  readonly actionCount: number;
  /** How many numbers an observation has. */
  readonly observationSize: number;
  /** What they are. */
  readonly layout: ObservationLayout;
  /** The agents that are still in the episode. */
  agents: readonly string[] = [];
  private readonly setup: Setup;
  private readonly ruleset: Ruleset;
  private readonly numbering: Numbering;
  private readonly observer: Observer;
  private started: Match | undefined;
  /** The seed that unseeded episodes follow from, and how many have. */
  private series: string | undefined;
  private unseeded = 0;
  private seat = 0;
  /** By seat, this episode's info. */
  private seatInfos: object[] = [];
  /** The selected agent's legal actions, and their numbers. */
  private options: readonly LegalAction[] = [];
  private numbers: number[] = [];
  private slab = new ArrayBuffer(0);
  private slabUsed = 0;

  /** @internal */
  constructor(setup: Setup, ruleset: Ruleset) {
    const players = setup.players.length;
    checkSetSize(ruleset, players);
    this.setup = setup;
    this.ruleset = ruleset;
    this.numbering = new Numbering(ruleset, players);
    this.observer = new Observer(
      ruleset,
      this.numbering,
      players,
      countTeams(setup.rules, players),
    );
    this.possibleAgents = setup.players.map((_, seat) => `player_${seat}`);
    this.tiles = ruleset.tiles;
    this.actionCount = this.numbering.count;
    this.observationSize = this.observer.size;
    this.layout = this.observer.layout;
  }

  /** The agent that must act. */
  get agentSelection(): string {
    return at(this.possibleAgents, this.seat);
  }

  /** The seed of this episode. `reset` with it deals the same again. */
  get seed(): string {
    return this.match.setup.seed;
  }

  /**
   * By agent, what the last step gave it. Only the step that ends the episode gives anything: 1 to a winner,
   * −1 shared among the losing sides, and 0 for a tie.
   */
  get rewards(): Record<string, number> {
    const hasSteppedOut = this.agents.length < this.possibleAgents.length;
    return this.byAgent((seat) => (hasSteppedOut ? 0 : this.rewardOf(seat)));
  }

  /** By agent, an object for extra information. It is empty, unless a wrapper writes in it. */
  get infos(): Record<string, object> {
    return this.byAgent((seat) => at(this.seatInfos, seat));
  }

  /** By agent, whether the episode is over. */
  get terminations(): Record<string, boolean> {
    return this.byAgent(() => this.match.over);
  }

  /** By agent, false: no episode is cut short. */
  get truncations(): Record<string, boolean> {
    return this.byAgent(() => false);
  }

  /**
   * Starts an episode, with the deals that `start` gives for this seed. Without one, it takes the next of a
   * series from the last seed given, or from a fresh one if none ever was.
   */
  reset(seed?: Seed): void {
    if (seed !== undefined) [this.series, this.unseeded] = [parseSeed(seed), 0];
    // biome-ignore lint/style/noRestrictedGlobals: it only picks a seed, which can be read and played again.
    this.series ??= crypto.getRandomValues(new Uint32Array(4)).join("-");
    const own = seed === undefined ? gameSeed(this.series, this.unseeded++) : this.series;
    this.started = new Match({ ...this.setup, seed: own }, this.ruleset);
    this.seatInfos = this.possibleAgents.map(() => ({}));
    this.agents = this.possibleAgents;
    this.select();
  }

  /** Takes an action for the selected agent, or null once the episode is over. Throws `illegal-action`, and then changes nothing. */
  step(action: number | null): void {
    const { match, agents } = this;
    if (match.over && action === null && agents.length > 0) {
      this.agents = agents.slice(1);
      if (agents.length > 1) this.seat++;
      return;
    }
    const chosen = action === null ? undefined : this.options[this.numbers.indexOf(action)];
    if (!chosen) throw this.refusal(action);
    this.observer.follow(match.apply(chosen));
    this.select();
  }

  /** What an agent knows now. */
  observe(agent: string): Observed {
    return this.observeSeat(this.seatOf(agent));
  }

  /** The selected agent's observation, its reward since it last acted, and whether the episode is over. */
  last(): Last {
    const { seat } = this;
    return [
      this.observeSeat(seat),
      this.rewardOf(seat),
      this.match.over,
      false,
      at(this.seatInfos, seat),
    ];
  }

  /** Each selected agent in turn, until none is left. Call `step` for each. */
  *agentIter(): Generator<string> {
    while (this.agents.length > 0) yield this.agentSelection;
  }

  /** The selected agent's turn as a bot takes it, with the number of each of its legal actions. */
  turn(): { view: View; legal: LegalAction[]; actions: number[] } {
    return {
      view: this.match.view(this.seat),
      legal: [...this.options],
      actions: [...this.numbers],
    };
  }

  private get match(): Match {
    if (this.started) return this.started;
    throw new TartariaError("no-episode", {
      en: "No episode has begun. Call reset first.",
      es: "No ha empezado ningún episodio. Llama antes a reset.",
    });
  }

  private select(): void {
    const { match } = this;
    while (match.turn === null && !match.over)
      this.observer.follow(match.apply({ type: "advance" }));
    const { faces } = match.liveHand as Hand;
    this.seat = match.turn ?? 0;
    this.options = match.legal();
    this.numbers = [];
    for (const action of this.options)
      this.numbers.push(this.numbering.numberOf(action, faces, this.seat));
  }

  private observeSeat(seat: number): Observed {
    const { observationSize, actionCount } = this;
    const bytes = 4 * (observationSize + Math.ceil(actionCount / 4));
    if (this.slabUsed + bytes > this.slab.byteLength) {
      this.slab = new ArrayBuffer(Math.max(SLAB_BYTES, bytes));
      this.slabUsed = 0;
    }
    const observation = new Float32Array(this.slab, this.slabUsed, observationSize);
    const actionMask = new Uint8Array(this.slab, this.slabUsed + 4 * observationSize, actionCount);
    this.slabUsed += bytes;
    // This is the seat's view without its history, which would take longer to make than the rest of a step.
    const { hands, faces, boneyard, scores, target, rules, swap } = this.match.liveHand as Hand;
    const [tiles, counts] = [at(hands, seat), hands.map((held) => held.length)];
    this.observer.write(
      { seat, tiles, faces, counts, boneyard: boneyard.length, scores, target, rules, swap },
      observation,
    );
    if (seat === this.seat) for (const number of this.numbers) actionMask[number] = 1;
    return { observation, actionMask };
  }

  private rewardOf(seat: number): number {
    const { match } = this;
    if (!match.over) return 0;
    const isOneHand = this.setup.hands === 1;
    const winner = (isOneHand ? match.liveHand?.result : match.outcome)?.winner ?? null;
    if (winner === null) return 0;
    const teams = match.teams.length;
    return seat % teams === winner ? 1 : -1 / (teams - 1);
  }

  private byAgent<Value>(valueAt: (seat: number) => Value): Record<string, Value> {
    return Object.fromEntries(this.agents.map((agent) => [agent, valueAt(this.seatOf(agent))]));
  }

  private seatOf(agent: string): number {
    const seat = this.possibleAgents.indexOf(agent);
    if (seat >= 0) return seat;
    const list = this.possibleAgents.join(", ");
    throw badOption("agent", { en: `one of: ${list}`, es: `uno de estos: ${list}` }, agent);
  }

  private refusal(action: unknown): TartariaError {
    if (this.match.over) {
      return illegal({
        en: "The episode is over. Step each agent that is left with null, or call reset.",
        es: "El episodio ha terminado. Da null a cada agente que queda, o llama a reset.",
      });
    }
    const list = this.numbers.join(", ");
    return illegal({
      en: `The action ${quote(action)} is not legal now. The mask allows: ${list}.`,
      es: `La acción ${quote(action)} no es legal ahora. La máscara permite: ${list}.`,
    });
  }
}
