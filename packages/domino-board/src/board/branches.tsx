// A table that branches: a row for each train, or for each open toe of each foot. A row shows as
// many of its last tiles as fit, so the tiles stay legible however long the hand is.
import {
  type Face,
  isDouble,
  type TableState,
  type TilePlayed,
  tileAsLaid,
  trailTo,
} from "@tartaria/domino";
import { useWords } from "@tartaria/element-kit";
import { TilePicture, teamOf, teamStyle } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { Lacks } from "./aids.js";
import { Deed } from "./plaque.js";
import { useScene, useSpot } from "./scene.js";

/** An open face, with its index and the places of the tiles that lead to it, the nearest first. */
interface Branch {
  readonly face: Face;
  readonly index: number;
  readonly trail: readonly number[];
}

// More than the widest screen has room for.
const LONGEST_TRAIL = 24;

/** The trains, from the next player's round to the nearest one's, with the shared ones first. */
export function Trains(): JSX.Element {
  const { state, bottom } = useScene();
  const { say } = useWords();
  const { order } = state;
  const rank = ({ face: { owner } }: Branch): number =>
    typeof owner === "number"
      ? (order.indexOf(owner) - order.indexOf(bottom) + order.length - 1) % order.length
      : -1;
  const trains = branchesOf(state).sort((one, other) => rank(one) - rank(other));
  return (
    <ul
      part="table"
      class="chain branches trains"
      style={{ "--_lines": trains.length }}
      aria-label={say({ en: "Trains", es: "Trenes" })}
    >
      {trains.map((train) => (
        <Row key={`${train.face.owner} ${train.trail.at(-1) ?? train.index}`} {...train} />
      ))}
    </ul>
  );
}

/** Each double that still has an open toe, the centre first, with those toes. */
export function Feet(): JSX.Element {
  const { state } = useScene();
  const { table, centre } = state;
  const feet = new Map<number, Branch[]>();
  for (const branch of branchesOf(state)) {
    const isFoot = (place: number): boolean =>
      isDouble(table[place]?.tile ?? []) || !table[place]?.face;
    const foot = branch.trail.find(isFoot) ?? -1;
    const trail = branch.trail.filter((place) => place > foot);
    feet.set(foot, [...(feet.get(foot) ?? []), { ...branch, trail }]);
  }
  // Toes keep the order in which they were started, so that none moves when it grows.
  const started = ({ trail }: Branch): number => trail.at(-1) ?? table.length;
  return (
    <div part="table" class="chain branches feet" style={{ "--_ends": state.faces.length }}>
      <div>
        {[...feet]
          .sort(([one], [other]) => one - other)
          .map(([foot, toes]) => (
            <section
              key={foot}
              class={toes.some(({ face }) => face.duty) && !state.handOver ? "foot owed" : "foot"}
            >
              <span class={foot >= 0 && foot === table.length - 1 ? "heel newest" : "heel"}>
                <TilePicture heads={table[foot]?.tile ?? centre ?? []} upright />
              </span>
              <ul>
                {toes
                  .sort((one, other) => started(one) - started(other))
                  .map((branch, place) => (
                    <Row key={place} {...branch} />
                  ))}
              </ul>
            </section>
          ))}
      </div>
    </div>
  );
}

function branchesOf({ faces, table }: TableState): Branch[] {
  return faces.map((face, index) => ({ face, index, trail: trailTo(table, face) }));
}

// The whole row takes a tap. A toe has no owner, and a shared train's is null.
function Row({ face, index, trail }: Branch): JSX.Element {
  const { state, bottom } = useScene();
  const { say } = useWords();
  const { look, onClick } = useSpot(index);
  const { table, handOver, turn } = state;
  const { owner, marked } = face;
  const isOwned = typeof owner === "number";
  const isOpen = owner === null || Boolean(marked);
  const owed = face.duty && !handOver;
  const looks = [
    isOpen && "open-train",
    owner === bottom && "near",
    isOwned && owner === turn && "in-turn",
    owed && "owed",
  ];
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has the buttons over the rack.
    <li
      class={["branch", ...looks].filter(Boolean).join(" ")}
      style={isOwned ? teamStyle(teamOf(state, owner)) : undefined}
      data-keep-clear
      onClick={onClick}
    >
      {owner !== undefined && <Owner seat={owner} isOpen={isOpen} />}
      {isOwned && <Deed seat={owner} />}
      <span class="trail">
        {trail.slice(0, LONGEST_TRAIL).map((place) => (
          <span key={place} class={place === table.length - 1 ? "laid newest" : "laid"}>
            <TilePicture heads={tileAsLaid(table[place] as TilePlayed)} />
          </span>
        ))}
      </span>
      {owed && <b class="cover">{say({ en: "cover", es: "cubrir" })}</b>}
      <span class={look} data-face={index}>
        <span class="unseen">{say({ en: "Open end: ", es: "Extremo: " })}</span>
        {face.value}
      </span>
    </li>
  );
}

function Owner({ seat, isOpen }: { seat: number | null; isOpen: boolean }): JSX.Element {
  const { state, bottom } = useScene();
  const { say } = useWords();
  const count = state.hands[seat ?? -1]?.length;
  const label = `${say({ en: "Tiles", es: "Fichas" })}: ${count}`;
  return (
    <span class="owner">
      <b>{seat === null ? say({ en: "Shared", es: "Común" }) : state.players[seat]}</b>
      {seat !== null && (
        <span class="holds" role="img" aria-label={label}>
          {count}
        </span>
      )}
      <span class="notes">
        {isOpen && <span class="open-mark">{say({ en: "open", es: "abierto" })}</span>}
        {seat !== null && seat !== bottom && <Lacks seat={seat} />}
      </span>
    </span>
  );
}
