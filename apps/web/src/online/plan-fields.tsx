// The part of the form that says what a new table plays, and who sits at it.

import { attempt, isTartariaError } from "@tartaria/core";
import { describeError, Select } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { say } from "../shell/language.js";
import { CountField, LengthField, readTarget, TargetField } from "../shell/match-fields.js";
import type { OnlineGame } from "./online-game.js";
import type { Plan } from "./plan.js";

/** What the form holds of a plan that is made in it. */
export interface PlanDraft {
  readonly game: string;
  readonly rules: string;
  readonly count: number;
  readonly oneHand: boolean;
  /** The score to reach as typed; empty for the rules' own. */
  readonly target: string;
}

const YOU = { en: "You", es: "Tú" };
const FRIEND = { en: "A friend", es: "Un amigo" };

type Bots = readonly (string | null)[];

interface RulesFieldsProps {
  readonly draft: PlanDraft;
  readonly game: OnlineGame;
  readonly change: (changes: Partial<PlanDraft>) => void;
}

interface HandedPlanProps {
  readonly plan: Plan;
  readonly game: OnlineGame;
  readonly bots: Bots;
  readonly onBots: (bots: Bots) => void;
}

/** The choice among a game's presets, and of the players and the length. */
export function RulesFields({ draft, game, change }: RulesFieldsProps): JSX.Element {
  const { settings, seats } = planOf(draft, game);
  const offer = game.offered.find(({ value }) => value === settings.rules);
  return (
    <>
      <Select
        label={{ en: "Rules", es: "Reglas" }}
        options={game.offered.map(({ value, name }) => [value, name])}
        chosen={offer?.value ?? ""}
        onChoose={(rules) => change({ rules, target: "" })}
      />
      <p class="muted">{offer && say(offer.about)}</p>
      <div class="row">
        <CountField
          counts={offer?.counts ?? []}
          chosen={seats}
          onChoose={(count) => change({ count })}
        />
        {game.hasHands && (
          <LengthField chosen={draft.oneHand} onChoose={(oneHand) => change({ oneHand })} />
        )}
        {offer?.target && !draft.oneHand && (
          <TargetField
            usual={offer.target(seats)}
            value={draft.target}
            onText={(target) => change({ target })}
          />
        )}
      </div>
    </>
  );
}

/** A plan from a game's own form. Its bots can still give their seats to friends. */
export function HandedPlan({ plan, game, bots, onBots }: HandedPlanProps): JSX.Element {
  const players = { en: `${plan.seats} players`, es: `${plan.seats} jugadores` };
  const about = attempt(() => game.describe?.(plan.settings));
  if (isTartariaError(about)) return <p class="fault">{say(describeError(about))}</p>;
  const title = [game.title, about, players].flatMap((part) => (part ? say(part) : [])).join(" · ");
  const own = bots.indexOf(null);
  const fields = bots.map((bot, seat) => (
    <Select
      key={seat}
      label={{ en: `Seat ${seat + 1}`, es: `Asiento ${seat + 1}` }}
      options={[[null, seat === own ? YOU : FRIEND], ...game.botNames]}
      chosen={bot}
      disabled={seat === own}
      onChoose={(chosen) => onBots(bots.with(seat, chosen))}
    />
  ));
  return (
    <>
      <h2>{title}</h2>
      {plan.bots && <div class="seat-choices">{fields}</div>}
    </>
  );
}

/**
 * Who is to have each of a plan's seats: a bot, or null for a person. A game's form starts with one
 * person against bots that are all alike, and then every seat is for friends. There are always two people.
 */
export function botsOf({ seats, bots = [] }: Plan): Bots {
  const chosen = Array.from({ length: seats }, (_, seat) => bots[seat] ?? null);
  const named = chosen.filter((bot) => bot !== null);
  let lacking = 2 - (seats - named.length);
  if (lacking > 0 && new Set(named).size === 1) return chosen.fill(null);
  return chosen.map((bot) => (bot !== null && lacking-- > 0 ? null : bot));
}

/** The plan that a draft stands for. */
export function planOf(draft: PlanDraft, { offered, hasHands }: OnlineGame): Plan {
  const { game, rules, count, oneHand, target } = draft;
  const offer = offered.find(({ value }) => value === rules) ?? offered[0];
  const seats = offer?.counts.findLast((allowed) => allowed <= count) ?? offer?.counts[0] ?? count;
  const length =
    hasHands && oneHand ? { hands: 1 } : offer?.target && { target: readTarget(target) };
  return { game, settings: { rules: offer?.value, ...length }, seats };
}
