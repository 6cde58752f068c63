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
import { TilePicture, teamOf } from "@tartaria/element-kit/domino";
import type { ComponentChildren, JSX } from "preact";
import { Lacks } from "./aids.js";
import type { TableProps } from "./chain.js";
import { describeDeed } from "./deeds.js";

/** An open face, with its index and the places of the tiles that lead to it, the nearest first. */
interface Branch {
  readonly face: Face;
  readonly index: number;
  readonly trail: readonly number[];
}

// More than the widest screen has room for.
const LONGEST_TRAIL = 24;

/** The trains, from the next player's round to the nearest one's, with the shared ones first. */
export function Trains({ state, bottom, targets, known }: TableProps): JSX.Element {
  const { say, language } = useWords();
  const { order, players, hands, turn } = state;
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
      {trains.map((branch) => {
        const { owner = null, marked } = branch.face;
        const isOpen = owner === null || marked;
        const deed = owner === null ? undefined : describeDeed(state, owner, language);
        const looks = [
          owner !== null && `team-${teamOf(state, owner) % 8}`,
          isOpen && "open-train",
          owner === bottom && "near",
          owner !== null && owner === turn && "in-turn",
        ];
        return (
          <Row
            key={`${owner} ${branch.trail.at(-1) ?? branch.index}`}
            {...{ state, branch, targets, looks }}
          >
            <span class="owner">
              <b>{owner === null ? say({ en: "Shared", es: "Común" }) : players[owner]}</b>
              {owner !== null && (
                <span
                  class="holds"
                  role="img"
                  aria-label={`${say({ en: "Tiles", es: "Fichas" })}: ${hands[owner]?.length}`}
                >
                  {hands[owner]?.length}
                </span>
              )}
              <span class="notes">
                {isOpen && <span class="open-mark">{say({ en: "open", es: "abierto" })}</span>}
                {owner !== null && owner !== bottom && <Lacks values={known?.lacks[owner]} />}
              </span>
            </span>
            {deed && (
              <span key={deed} class="deed">
                {deed}
              </span>
            )}
          </Row>
        );
      })}
    </ul>
  );
}

/** Each double that still has an open toe, the centre first, with those toes. */
export function Feet({ state, targets }: TableProps): JSX.Element {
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
                    <Row key={place} {...{ state, branch, targets }} looks={[]} />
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

interface RowProps extends Pick<TableProps, "state" | "targets"> {
  readonly branch: Branch;
  readonly looks: readonly (string | false | undefined)[];
  readonly children?: ComponentChildren;
}

// The whole row takes a tap. The keyboard reaches the same plays through the buttons over the rack.
function Row({
  state: { table, handOver },
  branch,
  targets,
  looks,
  children,
}: RowProps): JSX.Element {
  const { say } = useWords();
  const { face, index, trail } = branch;
  const lit = targets?.faces.includes(index);
  const owed = face.duty && !handOver;
  const spot = ["spot", lit && "lit", lit && targets?.stressed.includes(index) && "stressed"];
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: see above.
    <li
      class={classes(["branch", ...looks, owed && "owed"])}
      data-keep-clear
      onClick={lit ? () => targets?.choose(index) : undefined}
    >
      {children}
      <span class="trail">
        {trail.slice(0, LONGEST_TRAIL).map((place) => (
          <span key={place} class={place === table.length - 1 ? "laid newest" : "laid"}>
            <TilePicture heads={tileAsLaid(table[place] as TilePlayed)} />
          </span>
        ))}
      </span>
      {owed && <b class="cover">{say({ en: "cover", es: "cubrir" })}</b>}
      <span class={classes(spot)} data-face={index}>
        <span class="unseen">{say({ en: "Open end: ", es: "Extremo: " })}</span>
        {face.value}
      </span>
    </li>
  );
}

function classes(names: readonly (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
