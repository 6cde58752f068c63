import { Button } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useSession, useWords } from "./context.js";
import { Entry } from "./entry.js";
import { Coins, Panel, Sprite } from "./parts.js";

/** The shop that is open. */
export function Shop(): JSX.Element | null {
  const { say, text, tell } = useWords();
  const { play, news, demo } = useSession();
  const { shop } = play.shown.value;
  if (!shop) return null;
  const { game } = play;
  const keeper = text(`person.${shop.keeper}`);
  const trades = (
    type: "buy" | "sell" | "buy-back",
    prices: Readonly<Record<string, number>>,
  ): JSX.Element[] =>
    Object.entries(prices).map(([id, price]) => {
      const count = game.state.items[id];
      const note = (
        <>
          <Coins amount={price} />
          {count ? <small>{say({ en: `have ${count}`, es: `tienes ${count}` })}</small> : null}
        </>
      );
      return <Entry key={id} command={{ type, id }} note={note} />;
    });
  const sales = trades("sell", shop.pays);
  const returns = trades("buy-back", shop.returns);
  const trade = news.trade.value;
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
          {returns.length > 0 && (
            <>
              <h3>{say({ en: "Buy back, until you leave", es: "Recomprar, hasta que salgas" })}</h3>
              {returns}
            </>
          )}
        </div>
      </div>
      <div class="sheet-foot" data-keep-clear>
        <p class="faint" role="status">
          {trade && tell(trade)}
        </p>
        {trade?.type === "sold" && (
          <Button onClick={() => play.give({ type: "buy-back", id: trade.id })}>
            {say({ en: "Undo", es: "Deshacer" })}
          </Button>
        )}
        {/* It has the focus first, so that a press too many in the dialogue buys nothing. */}
        <Button data-first onClick={() => play.give({ type: "leave" })} en="Leave" es="Salir" />
      </div>
    </Panel>
  );
}
