import {
  type Card,
  cardName,
  type Duel,
  type Rules,
  type Seat,
  type TableState,
} from "@tartaria/combat";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Options } from "../shell/fields.js";
import { percent, say } from "../shell/language.js";
import { Bust } from "./card.js";
import { thread } from "./thread.js";

interface HeatMapProps {
  readonly state: TableState;
  /** The health of a full bar. */
  readonly full: number;
  readonly rules: Rules;
}

/** The exact chances of one round, for every pair of living cards. */
export function HeatMap({ state, full, rules }: HeatMapProps): JSX.Element {
  const { players } = state;
  const [found, setFound] = useState<{ players: unknown; duels: readonly Duel[] }>();
  const duels = found?.players === players ? found.duels : [];
  const [starter, setStarter] = useState<Seat>(0);
  useEffect(
    () =>
      void thread
        .call((jobs) => jobs.odds({ rules, players }))
        .then((all) => setFound({ players, duels: all })),
    [rules, players],
  );
  const [rows = [], columns = []] = players.map(({ cards }) =>
    cards.filter(({ health }) => health > 0),
  );
  const heading = (card: Card, seat: Seat): JSX.Element => (
    <th key={card.id} scope={seat === 0 ? "row" : "col"} class={`side-${seat}`}>
      <Bust card={card} full={full} />
      {cardName(card, state.cards)}
    </th>
  );
  const { name } = players[0];
  return (
    <section class="panel stack">
      <h2>{say({ en: "The odds of a round", es: "Las probabilidades de una ronda" })}</h2>
      <p class="muted">
        {say({
          en: `The chance that ${name}'s card kills its rival, with the health shown. These are computed, not sampled.`,
          es: `La probabilidad de que la carta de ${name} mate a su rival, con la salud que se ve. Es un cálculo exacto, no un muestreo.`,
        })}
      </p>
      <Options
        legend={say({ en: "Who strikes first", es: "Quién golpea primero" })}
        options={([0, 1] as const).map((seat) => ({ value: seat, name: players[seat].name }))}
        chosen={starter}
        onChoose={setStarter}
      />
      <table class="heat-map" aria-busy={duels.length === 0}>
        <thead>
          <tr>
            <td />
            {columns.map((card) => heading(card, 1))}
          </tr>
        </thead>
        <tbody>
          {rows.map((own) => (
            <tr key={own.id}>
              {heading(own, 0)}
              {columns.map(({ id }) => (
                <Cell
                  key={id}
                  duel={duels.find(
                    (duel) =>
                      duel.starter === starter && duel.cards[0] === own.id && duel.cards[1] === id,
                  )}
                />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Cell({ duel }: { readonly duel: Duel | undefined }): JSX.Element {
  if (!duel) return <td>…</td>;
  const lead = duel.win - duel.loss;
  const side = lead > 0 ? "#1f64b0" : "#ad2a32";
  return (
    <td style={{ background: `color-mix(in srgb, ${side} ${100 * Math.abs(lead)}%, #3a3450)` }}>
      <b>{percent(duel.win)}</b>{" "}
      <small>
        {say({ en: "draw", es: "empata" })} {percent(duel.draw)}
      </small>{" "}
      <small>
        {say({ en: "loss", es: "pierde" })} {percent(duel.loss)}
      </small>
    </td>
  );
}
