import type { Rules } from "@tartaria/domino";
import type { ComponentChildren, JSX } from "preact";
import { say } from "../shell/language.js";
import { Chain, type Targets } from "./chain.js";
import { NameTag, Plaque, Tiles } from "./plaque.js";
import { type Scene, teamOf } from "./scene.js";
import "./board.css";
import "./board-sizes.css";

/** What a board shows. */
export interface BoardProps {
  readonly scene: Scene;
  /** A transcript does not name them. */
  readonly rules?: Rules;
  /** The seat at the bottom of the screen. */
  readonly bottom: number;
  /** Whose tiles are face up. All are, once a hand ends. */
  readonly open: "all" | "bottom" | "none";
  /** What is going on, or what can be done. */
  readonly children: ComponentChildren;
  /** The bottom seat's tiles, if they can be played. */
  readonly rack?: ComponentChildren;
  readonly targets?: Targets;
}

/** The felt, with the players around it. It knows no rules. */
export function Board({
  scene,
  rules,
  bottom,
  open,
  children,
  rack,
  targets,
}: BoardProps): JSX.Element {
  const { order, ended, boneyard } = scene;
  const place = order.indexOf(bottom);
  const others = [...order.slice(place + 1), ...order.slice(0, place)];
  const held = scene.hands[bottom] ?? [];
  const partner = say({ en: "partner", es: "pareja" });
  return (
    <div class="board">
      <ul class="plaques">
        {others.map((seat) => (
          <Plaque
            key={seat}
            scene={scene}
            seat={seat}
            open={ended || open === "all"}
            note={
              open !== "all" && teamOf(scene, seat) === teamOf(scene, bottom) ? partner : undefined
            }
          />
        ))}
      </ul>
      <Chain scene={scene} bottom={bottom} targets={targets} />
      <div class="prompt">{children}</div>
      <div class="near-side">
        <div class="near-tags">
          <NameTag scene={scene} seat={bottom} />
          <p class="tally">
            {scene.scores.map((score, team) => (
              <b key={team} class={`team-${team % 4}`}>
                {score}
              </b>
            ))}
            {rules && (rules.draw !== "never" || rules.exchange) && (
              <small>
                {say({ en: "boneyard", es: "pozo" })} {boneyard}
              </small>
            )}
          </p>
        </div>
        {rack ?? (
          <Tiles scene={scene} tiles={ended || open !== "none" ? held : held.map(() => [])} />
        )}
      </div>
    </div>
  );
}
