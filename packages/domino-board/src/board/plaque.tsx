import { type HeldTile, type TableState, tileName } from "@tartaria/domino";
import { useWords } from "@tartaria/element-kit";
import { TilePicture, teamOf } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { Lacks } from "./aids.js";
import { describeDeed } from "./deeds.js";

interface SeatProps {
  readonly state: TableState;
  readonly seat: number;
}

/** A player's name, in their team's colour, with what they have just done. */
export function NameTag({
  state,
  seat,
  note,
}: SeatProps & { readonly note?: string }): JSX.Element {
  const deed = describeDeed(state, seat, useWords().language);
  return (
    <p class={`name-tag team-${teamOf(state, seat) % 8} ${state.turn === seat ? "in-turn" : ""}`}>
      <b>{state.players[seat]}</b>
      {note && <small>{note}</small>}
      {deed && (
        <span key={deed} class="deed">
          {deed}
        </span>
      )}
    </p>
  );
}

interface PlaqueProps extends SeatProps {
  readonly open: boolean;
  readonly note: string | undefined;
  /** The numbers that they cannot play on, if those are shown. */
  readonly lacks: readonly number[] | undefined;
}

/** A player across the table, with their tiles face up or down. */
export function Plaque({ state, seat, open, note, lacks }: PlaqueProps): JSX.Element {
  const held = state.hands[seat] ?? [];
  return (
    <li class={state.turn === seat ? "plaque in-turn" : "plaque"}>
      <NameTag state={state} seat={seat} note={note} />
      <Lacks values={lacks} />
      <Tiles state={state} tiles={open ? held : held.map(() => null)} />
    </li>
  );
}

interface TilesProps {
  readonly state: TableState;
  readonly tiles: readonly HeldTile[];
}

/** A hand that is only to be looked at. */
export function Tiles({ state, tiles }: TilesProps): JSX.Element {
  const { say } = useWords();
  const length =
    state.hands.flat().find((tile) => tile !== null)?.length ?? state.table[0]?.tile.length;
  const named = tiles.filter((tile) => tile !== null).map(tileName);
  const label = `${say({ en: "Tiles", es: "Fichas" })}: ${tiles.length} ${named.join(" ")}`;
  return (
    <div class={named.length > 0 ? "tiles open" : "tiles"} role="img" aria-label={label.trim()}>
      {tiles.map((tile, place) => (
        <TilePicture key={place} heads={tile ?? []} length={length} upright />
      ))}
    </div>
  );
}
