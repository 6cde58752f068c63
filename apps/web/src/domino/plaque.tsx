import { type Tile, tileName } from "@tartaria/domino";
import type { JSX } from "preact";
import { TilePicture } from "../art/tile.js";
import { say } from "../shell/language.js";
import { type Scene, teamOf } from "./scene.js";

interface SeatProps {
  readonly scene: Scene;
  readonly seat: number;
}

/** A player's name, in their team's colour, with what they have just done. */
export function NameTag({
  scene,
  seat,
  note,
}: SeatProps & { readonly note?: string }): JSX.Element {
  const deed = describeDeed(scene, seat);
  return (
    <p class={`name-tag team-${teamOf(scene, seat) % 4} ${scene.turn === seat ? "in-turn" : ""}`}>
      <b>{scene.players[seat]}</b>
      {deed ? (
        <span key={deed} class="deed">
          {deed}
        </span>
      ) : (
        note && <small>{note}</small>
      )}
    </p>
  );
}

interface PlaqueProps extends SeatProps {
  readonly open: boolean;
  readonly note: string | undefined;
}

/** A player across the table, with their tiles face up or down. */
export function Plaque({ scene, seat, open, note }: PlaqueProps): JSX.Element {
  const held = scene.hands[seat] ?? [];
  return (
    <li class={scene.turn === seat ? "plaque in-turn" : "plaque"}>
      <NameTag scene={scene} seat={seat} note={note} />
      <Tiles scene={scene} tiles={open ? held : held.map(() => [])} />
    </li>
  );
}

interface TilesProps {
  readonly scene: Scene;
  readonly tiles: readonly Tile[];
}

/** A hand that is only to be looked at. */
export function Tiles({ scene, tiles }: TilesProps): JSX.Element {
  const length = scene.hands.flat().find((tile) => tile.length > 0)?.length;
  const named = tiles.filter((tile) => tile.length > 0).map(tileName);
  const label = `${say({ en: "Tiles", es: "Fichas" })}: ${tiles.length} ${named.join(" ")}`;
  return (
    <div class={named.length > 0 ? "tiles open" : "tiles"} role="img" aria-label={label.trim()}>
      {tiles.map((tile, place) => (
        <TilePicture key={place} heads={tile} length={length} upright />
      ))}
    </div>
  );
}

function describeDeed({ deeds }: Scene, seat: number): string | undefined {
  const deed = deeds[seat];
  if (deed?.type === "pass") return say({ en: "pass", es: "pasa" });
  if (deed?.type === "play" && deed.points > 0) return `+${deed.points}`;
  if (deed?.type !== "exchange" || deed.drawn.length === 0) return undefined;
  return `${say({ en: "draws", es: "roba" })} ${deed.drawn.length}`;
}
