import { type Card, cardName, type Duel, type Rules, type Seat } from "@tartaria/combat";
import { Options, useAwaited, useWords } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Bust } from "../board/card.js";
import { SEATS, useTable } from "../board/table.js";
import type { Engine } from "./engine.js";

/** The exact chances of one round, for every pair of living cards. */
export function HeatMap({ rules, engine }: { rules: Rules; engine: Engine }): JSX.Element {
  const { say } = useWords();
  const { players, cards: all } = useTable().state;
  const duels = useAwaited(() => engine.odds({ rules, players }), [rules, players]);
  const [starter, setStarter] = useState<Seat>(0);
  const duelOf = (own: Card, other: Card): Duel | undefined =>
    duels?.find(
      ({ cards, starter: first }) =>
        first === starter && cards[0] === own.id && cards[1] === other.id,
    );
  const [rows = [], columns = []] = players.map(({ cards }) =>
    cards.filter(({ health }) => health > 0),
  );
  const heading = (card: Card, seat: Seat): JSX.Element => (
    <th key={card.id} scope={seat === 0 ? "row" : "col"} class={`side-${seat}`}>
      <Bust card={card} />
      {cardName(card, all)}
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
        label={{ en: "Who strikes first", es: "Quién golpea primero" }}
        options={SEATS.map((seat) => [seat, players[seat].name])}
        chosen={starter}
        onChoose={setStarter}
      />
      <table class="heat-map" aria-busy={!duels}>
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
              {columns.map((other) => (
                <Cell key={other.id} duel={duelOf(own, other)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Cell({ duel }: { readonly duel: Duel | undefined }): JSX.Element {
  const { say, percent } = useWords();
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
