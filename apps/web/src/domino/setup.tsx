import { isTartariaError, type Localized } from "@tartaria/core";
import { playerCounts } from "@tartaria/domino";
import { domino } from "@tartaria/domino/game";
import { Message, TextField } from "@tartaria/element-kit";
import { teamStyle } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FriendsLink } from "../online/friends-link.js";
import { Form } from "../shell/form.js";
import { say } from "../shell/language.js";
import {
  CountField,
  describeSetupError,
  LengthField,
  readTarget,
  SeedField,
  TargetField,
} from "../shell/match-fields.js";
import { go } from "../shell/router.js";
import { beginMatch } from "./game.js";
import { RulesChoice } from "./rules-choice.js";
import { chosenRules, type Draft, setupDraft, typedTarget, typeTarget } from "./setup-draft.js";
import { KIND_NAMES, KINDS } from "./words.js";

/** `#/domino/new`: the rules, and who sits where. */
export function SetupForm(): JSX.Element {
  const draft = setupDraft.value;
  const [fault, setFault] = useState<{ readonly text: Localized; readonly of: Draft }>();
  const change = (changes: Partial<Draft>): void => setupDraft.change(changes);
  const { names, kinds, oneHand, seed } = draft;
  const target = typedTarget();
  const rules = chosenRules();
  const counts = playerCounts(rules);
  const count = counts.findLast((allowed) => allowed <= draft.count) ?? counts[0] ?? draft.count;
  const { teams: sides } = rules.seats;
  const teams = sides && count % sides === 0 && count > sides ? sides : null;
  const players = domino.nameSeats(names.slice(0, count).map((name) => name.trim() || undefined));
  const usual = rules.score.targets?.[count] ?? rules.score.target;
  const length = oneHand ? { hands: 1 } : { target: rules.centre ? null : readTarget(target) };
  const bots = kinds.slice(0, count).map((kind) => (kind === "human" ? null : kind));
  const begin = (): void => {
    try {
      beginMatch({ rules, players, seed: seed.trim(), ...length }, kinds.slice(0, count));
      // Kept, it would deal the same tiles next time.
      change({ seed: "" });
      go("domino");
    } catch (error) {
      if (!isTartariaError(error)) throw error;
      setFault({ text: describeSetupError(error), of: draft });
    }
  };
  return (
    <Form action={say({ en: "Deal", es: "Repartir" })} onAction={begin}>
      <RulesChoice />
      <div class="panel stack">
        <CountField counts={counts} chosen={count} onChoose={(count) => change({ count })} />
        <div class="seats">
          {players.map((player, seat) => {
            const label = `${say({ en: "Seat", es: "Asiento" })} ${seat + 1}`;
            const team = teams
              ? ` · ${say({ en: "pair", es: "pareja" })} ${(seat % teams) + 1}`
              : "";
            return (
              <div key={seat} class="seat" style={teamStyle(seat % (teams ?? count))}>
                <TextField
                  label={label + team}
                  value={names[seat]}
                  placeholder={player}
                  autocomplete="off"
                  onText={(name) => change({ names: names.with(seat, name) })}
                />
                <select
                  aria-label={say({
                    en: `Who plays seat ${seat + 1}`,
                    es: `Quién juega en el asiento ${seat + 1}`,
                  })}
                  value={kinds[seat]}
                  onChange={({ currentTarget }) =>
                    change({ kinds: kinds.with(seat, currentTarget.value) })
                  }
                >
                  {KINDS.map((kind) => (
                    <option key={kind} value={kind}>
                      {say(KIND_NAMES[kind])}
                    </option>
                  ))}
                </select>
              </div>
            );
          })}
        </div>
        <div class="row">
          <LengthField chosen={oneHand} onChoose={(oneHand) => change({ oneHand })} />
          {!oneHand && !rules.centre && (
            <TargetField usual={usual} value={target} onText={typeTarget} />
          )}
          <SeedField value={seed} onText={(typed) => change({ seed: typed })} />
        </div>
        <div class="row">
          <FriendsLink
            plan={{ game: "domino", settings: { rules, ...length }, seats: count, bots }}
          />
        </div>
        {fault?.of === draft && (
          <Message subject={fault} problem>
            {say(fault.text)}
          </Message>
        )}
      </div>
    </Form>
  );
}
