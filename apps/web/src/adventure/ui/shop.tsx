import { allows } from "@tartaria/app-kit/adventure";
import type { JSX } from "preact";
import { say } from "../../shell/language.js";
import type { Session } from "../director.js";
import { text } from "../words.js";
import { Coins, Entry, Panel, Sprite } from "./parts.js";

/** The shop that is open. */
export function Shop({
  session: { play, demo },
}: {
  readonly session: Session;
}): JSX.Element | null {
  const { shop } = play.shown.value;
  if (!shop) return null;
  const { game } = play;
  const keeper = text(`person.${shop.keeper}`);
  const trades = (type: "buy" | "sell", prices: Readonly<Record<string, number>>): JSX.Element[] =>
    Object.entries(prices).map(([id, price]) => {
      const count = game.state.items[id];
      const note = (
        <>
          <Coins amount={price} />
          {count ? <small>{say({ en: `have ${count}`, es: `tienes ${count}` })}</small> : null}
        </>
      );
      const trade = allows(game, { type, id }) ? () => play.give({ type, id }) : undefined;
      return <Entry key={id} icon={id} name={`item.${id}`} note={note} onChoose={trade} />;
    });
  const sales = trades("sell", shop.pays);
  return (
    <Panel class="sheet frame shop" label={keeper} inert={demo !== undefined}>
      <div class="sheet-head">
        <Sprite name={`person-${shop.keeper}`} />
        <h2>{keeper}</h2>
        <Coins amount={game.state.coins} />
      </div>
      <div class="sheet-body columns" data-list>
        <div>
          <h3>{say({ en: "Buy", es: "Comprar" })}</h3>
          {trades("buy", shop.asks)}
        </div>
        <div>
          <h3>{say({ en: "Sell", es: "Vender" })}</h3>
          {sales}
          {sales.length === 0 && (
            <p class="faint">
              {say({ en: "You have nothing to sell.", es: "No tienes nada que vender." })}
            </p>
          )}
        </div>
      </div>
      {/* It has the focus first, so that a press too many in the dialogue buys nothing. */}
      <button type="button" data-first onClick={() => play.give({ type: "leave" })}>
        {say({ en: "Leave", es: "Salir" })}
      </button>
    </Panel>
  );
}
