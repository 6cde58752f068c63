import type { Seat, TableState } from "@tartaria/combat";
import type { JSX } from "preact";
import { say } from "../shell/language.js";

interface HouseNameProps {
  readonly state: TableState;
  readonly seat: Seat;
  /** The seat of the one person at this screen, if there is just one. */
  readonly own: number | undefined;
}

/** A house's name, marked if it is the player's. */
export function HouseName({ state, seat, own }: HouseNameProps): JSX.Element {
  return (
    <h2>
      {state.players[seat].name}
      {seat === own && <span class="own-house"> {say({ en: "(you)", es: "(tú)" })}</span>}
    </h2>
  );
}
