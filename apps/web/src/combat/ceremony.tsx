import crown from "icon:crown";
import type { Passage, Seat } from "@tartaria/combat";
import type { ComponentChildren, JSX } from "preact";
import { Throne } from "../art/throne.js";
import { Icon } from "../shell/icon.js";
import { say } from "../shell/language.js";
import { CardFace, Picture } from "./card.js";
import type { Scene } from "./scene.js";
import "./ceremony.css";

interface CeremonyProps {
  readonly scene: Scene;
  readonly winner: Seat;
  readonly passage: Passage | undefined;
  /** What can be done next. */
  readonly children: ComponentChildren;
}

/** The winning house takes the throne, with its healthiest card in the seat. */
export function Ceremony({ scene, winner, passage, children }: CeremonyProps): JSX.Element {
  const { cards } = scene.players[winner];
  const [first] = cards.toSorted((one, other) => other.health - one.health);
  return (
    <div class={`ceremony side-${winner}`}>
      <div class="enthroned">
        <Throne />
        {first && (
          <Picture race={first.race} name={first.name} armor={first.armor} image={first.image} />
        )}
        <Icon shape={crown} />
      </div>
      <h2>{passage?.heading}</h2>
      <p class="muted">{passage?.lists?.[0]?.caption}</p>
      <div class="house-cards">
        {cards.map((card) => (
          <div key={card.id}>
            <CardFace card={card} full={scene.full} />
            <span class="badge">
              {say(
                card.health > 0 ? { en: "alive", es: "con vida" } : { en: "dead", es: "sin vida" },
              )}
            </span>
          </div>
        ))}
      </div>
      <div class="row">{children}</div>
    </div>
  );
}
