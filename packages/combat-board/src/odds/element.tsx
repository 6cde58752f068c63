import {
  foldEvents,
  parseSetup,
  type Setup,
  type SetupInput,
  start,
  type TableState,
} from "@tartaria/combat";
import { drawnElement, Frame, takes, useWords } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { TableContext } from "../board/table.js";
import css from "../styles/odds.css?inline";
import { type Engine, IN_THE_PAGE } from "./engine.js";
import { HeatMap } from "./heat-map.js";
import { Simulation } from "./simulation.js";

/** The properties of `<tartaria-combat-odds>`. It needs only `setup`. */
export interface OddsProperties {
  /** The match, as the engine's `start` takes it. */
  setup?: SetupInput;
  /** Its table in mid-match, for the odds of the cards as they are there. There is then no simulation. */
  state?: TableState;
  /** The engine's `odds` and `simulate`, answered from a worker of your own. Without it the page does the sums, in short parts. */
  engine?: Engine;
  /** As on the board. */
  webPortraits?: boolean;
}

const NO_ODDS = {
  en: "With a draft or dealt rolls there are no exact odds: the players' choices decide the match.",
  es: "Con reclutamiento o tiradas repartidas no hay probabilidades exactas: deciden los jugadores.",
};

/** `<tartaria-combat-odds>`: the exact chances of a round for every pair of cards, and charts of many matches. */
export class OddsElement extends drawnElement<OddsProperties>({
  css,
  properties: {
    setup: (setup) => parseSetup(setup),
    state: takes.tableState("cards"),
    engine: takes.anything,
    webPortraits: Boolean,
  },
  draw: (given) => <Frame>{given.setup && <Odds {...given} setup={given.setup as Setup} />}</Frame>,
}) {}

function Odds({
  setup,
  state,
  engine = IN_THE_PAGE,
  webPortraits,
}: OddsProperties & { setup: Setup }): JSX.Element {
  const { say } = useWords();
  const fresh = useMemo(
    () => foldEvents(start(setup).apply({ type: "advance" }).slice(0, 1)),
    [setup],
  );
  if (setup.rules.draft || setup.rules.blows === "dealt")
    return <p class="panel">{say(NO_ODDS)}</p>;
  return (
    <div class="odds">
      <TableContext.Provider value={{ state: state ?? fresh, webPortraits }}>
        <HeatMap rules={setup.rules} engine={engine} />
      </TableContext.Provider>
      {!state && <Simulation setup={setup} engine={engine} />}
    </div>
  );
}
