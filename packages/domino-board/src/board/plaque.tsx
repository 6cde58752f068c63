import { tileName } from "@tartaria/domino";
import { useWords } from "@tartaria/element-kit";
import { TilePicture, teamOf, teamStyle } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { Lacks } from "./aids.js";
import { describeDeed } from "./deeds.js";
import { useScene } from "./scene.js";

/** A player's name, in their team's colour, with what they have just done. */
export function NameTag({ seat, note }: { seat: number; note?: string }): JSX.Element {
  const { state } = useScene();
  const look = state.turn === seat ? "name-tag in-turn" : "name-tag";
  return (
    <p class={look} style={teamStyle(teamOf(state, seat))}>
      <b>{state.players[seat]}</b>
      {note && <small>{note}</small>}
      <Deed seat={seat} />
    </p>
  );
}

/** What a player has just done. Each new deed lands anew. */
export function Deed({ seat }: { seat: number }): JSX.Element | null {
  const deed = describeDeed(useScene().state, seat, useWords().language);
  return deed ? (
    <span key={deed} class="deed">
      {deed}
    </span>
  ) : null;
}

/** A player across the table, with their tiles face up or down. */
export function Plaque({ seat }: { seat: number }): JSX.Element {
  const { state, bottom, open } = useScene();
  const { say } = useWords();
  const isPartner = open !== "all" && teamOf(state, seat) === teamOf(state, bottom);
  return (
    <li class={state.turn === seat ? "plaque in-turn" : "plaque"}>
      <NameTag seat={seat} note={isPartner ? say({ en: "partner", es: "pareja" }) : undefined} />
      <Lacks seat={seat} />
      <Tiles seat={seat} isOpen={open === "all"} />
    </li>
  );
}

/** A seat's tiles, only to be looked at. All lie face up once the hand is over. */
export function Tiles({ seat, isOpen }: { seat: number; isOpen: boolean }): JSX.Element {
  const { hands, table, handOver } = useScene().state;
  const { say } = useWords();
  const tiles = (hands[seat] ?? []).map((tile) => (isOpen || handOver ? tile : null));
  const length = hands.flat().find((tile) => tile !== null)?.length ?? table[0]?.tile.length;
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
