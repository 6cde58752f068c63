import { nameSeats, USUAL_BOT } from "@tartaria/app-kit/domino";
import { isTartariaError, type Localized, TartariaError } from "@tartaria/core";
import { type PresetName, presetSummaries, presets } from "@tartaria/domino";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Field, Options, SeedField } from "../shell/fields.js";
import { say } from "../shell/language.js";
import { describeError } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { readStored, store } from "../shell/storage.js";
import { beginMatch, KINDS } from "./game.js";
import { KIND_NAMES, PRESET_NAMES } from "./words.js";
import "./forms.css";

interface Draft {
  readonly rules: PresetName;
  readonly count: number;
  readonly names: readonly string[];
  readonly kinds: readonly string[];
  /** The score to reach as typed; empty for the rules' own. */
  readonly target: string;
  readonly oneHand: boolean;
  readonly seed: string;
}

const KEY = "domino.draft";
const SEATS = [0, 1, 2, 3];

/** `#/domino/new`: the rules, and who sits where. */
export function Setup(): JSX.Element {
  const [draft, setDraft] = useState(readDraft);
  const [fault, setFault] = useState<Localized>();
  const note = useRef<HTMLParagraphElement>(null);
  useEffect(() => note.current?.focus(), [fault]);
  const change = (changes: Partial<Draft>): void => {
    setDraft({ ...draft, ...changes });
    store(KEY, { format: 1, ...draft, ...changes, seed: "" });
  };
  const { rules, names, kinds, target, oneHand, seed } = draft;
  const {
    players: [least, most],
    teams,
  } = presets[rules].seats;
  const count = Math.max(least, Math.min(most, draft.count));
  const players = nameSeats(names.slice(0, count).map((name) => name.trim() || undefined));
  const begin = (event: Event): void => {
    event.preventDefault();
    const length = oneHand ? { hands: 1 } : { target: target.trim() ? readCount(target) : null };
    try {
      beginMatch({ rules, players, seed: seed.trim(), ...length }, kinds.slice(0, count));
      go("domino");
    } catch (error) {
      if (!isTartariaError(error)) throw error;
      setFault(inFormWords(error));
    }
  };
  return (
    <form class="stack" noValidate onSubmit={begin}>
      <div class="panel">
        <Options
          legend={say({ en: "Rules", es: "Reglas" })}
          options={(Object.keys(presets) as PresetName[]).map((value) => ({
            value,
            name: say(PRESET_NAMES[value]),
            about: say(presetSummaries[value]),
          }))}
          chosen={rules}
          onChoose={(chosen) => change({ rules: chosen })}
        />
      </div>
      <div class="panel stack">
        {least < most && (
          <Options
            legend={say({ en: "Players", es: "Jugadores" })}
            options={SEATS.map((seat) => seat + 1)
              .filter((value) => value >= least)
              .map((value) => ({ value, name: String(value) }))}
            chosen={count}
            onChoose={(chosen) => change({ count: chosen })}
          />
        )}
        <div class="seats">
          {players.map((player, seat) => {
            const label = `${say({ en: "Seat", es: "Asiento" })} ${seat + 1}`;
            const team = teams
              ? ` · ${say({ en: "pair", es: "pareja" })} ${(seat % teams) + 1}`
              : "";
            return (
              <div key={seat} class={`seat team-${seat % (teams ?? count)}`}>
                <Field label={label + team}>
                  <input
                    value={names[seat]}
                    placeholder={player}
                    autocomplete="off"
                    onInput={({ currentTarget }) =>
                      change({ names: names.with(seat, currentTarget.value) })
                    }
                  />
                </Field>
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
          <Options
            legend={say({ en: "Length", es: "Duración" })}
            options={[
              { value: false, name: say({ en: "A match", es: "Una partida" }) },
              { value: true, name: say({ en: "One hand", es: "Una mano" }) },
            ]}
            chosen={oneHand}
            onChoose={(chosen) => change({ oneHand: chosen })}
          />
          {!oneHand && (
            <Field label={say({ en: "Points to win", es: "Puntos para ganar" })}>
              <input
                value={target}
                size={8}
                inputMode="numeric"
                placeholder={String(presets[rules].score.target)}
                onInput={({ currentTarget }) => change({ target: currentTarget.value })}
              />
            </Field>
          )}
          <SeedField seed={seed} onInput={(typed) => change({ seed: typed })} />
        </div>
        {fault && (
          <p ref={note} tabIndex={-1} role="alert" class="fault">
            {say(fault)}
          </p>
        )}
      </div>
      <button type="submit" class="primary floating">
        {say({ en: "Deal", es: "Repartir" })}
      </button>
    </form>
  );
}

// What is no number goes to the engine as typed, for its message to quote.
function readCount(text: string): number {
  return (/^\d+$/.test(text.trim()) ? Number(text) : text) as number;
}

function inFormWords({ code, summary, problems }: TartariaError): Localized {
  const placed = problems.map(({ path = "", message }) => {
    const seat = Number(/\d+/.exec(path)?.[0]) + 1;
    const place = seat
      ? { en: `Seat ${seat}`, es: `Asiento ${seat}` }
      : { en: "Points to win", es: "Puntos para ganar" };
    return { message: { en: `${place.en}: ${message.en}`, es: `${place.es}: ${message.es}` } };
  });
  return describeError(new TartariaError(code, summary, placed));
}

function readDraft(): Draft {
  const { rules, count, names, kinds, target, oneHand } = Object(readStored(KEY));
  return {
    rules: Object.hasOwn(presets, rules) ? rules : "partnership",
    count: Number.isInteger(count) ? count : 4,
    names: SEATS.map((seat) => String(names?.[seat] ?? "")),
    kinds: SEATS.map(
      (seat) => KINDS.find((kind) => kind === kinds?.[seat]) ?? (seat ? USUAL_BOT : "human"),
    ),
    target: String(target ?? ""),
    oneHand: oneHand === true,
    seed: "",
  };
}
