import type { Action } from "@tartaria/combat";
import { useKeys, useSettled } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { Ceremony } from "./ceremony.js";
import { Draft, Field, Lineup } from "./choosing.js";
import { Duel, Melee } from "./fight.js";
import { type Table, TableContext } from "./table.js";

/** Long enough to drop a press that was meant for the last turn, and too short to be waited for. */
const SETTLING_MS = 250;
/** Where two people pick in the open, one's second press of a key must not choose for the other. */
const HANDOVER_MS = 400;

/**
 * The scene that a table is in. It also takes the keys: a digit for each card or roll in order, 0 to
 * take a blow, and A for the ability.
 */
export function Board(table: Table): JSX.Element {
  const { state, turn, seat } = table;
  const Scene = sceneOf(table);
  const isLineup = Scene === Lineup;
  const settled = useSettled(turn, isLineup ? HANDOVER_MS : SETTLING_MS);
  const act = settled || (isLineup && seat !== undefined) ? table.act : undefined;
  let listed = 0;
  const keyOf = (action: Action): number | string => {
    if (action.type === "take" || action.type === "ability")
      return action.type === "take" ? 0 : "a";
    if (!isLineup || !turn || !("card" in action)) return ++listed;
    // In the lineup a dead card keeps its number.
    return 1 + (state.players[turn.seat]?.cards.findIndex(({ id }) => id === action.card) ?? 0);
  };
  useKeys(Object.fromEntries(turn?.legal.map((one) => [keyOf(one), () => act?.(one)]) ?? []));
  return (
    <TableContext.Provider value={{ ...table, act }}>
      <div class="hall" part="table">
        <Scene />
      </div>
    </TableContext.Provider>
  );
}

function sceneOf({ state, turn, coveredFor, event }: Table): () => JSX.Element {
  const isAsking = turn !== undefined || coveredFor !== undefined;
  if (state.winner !== null) return Ceremony;
  if (state.drafter !== null || (event?.type === "drafted" && !isAsking)) return Draft;
  if (state.rules?.blows === "dealt") return state.fighting ? Melee : Field;
  return isAsking || !state.round ? Lineup : Duel;
}
