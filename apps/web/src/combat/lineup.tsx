import { fieldName, type Seat } from "@tartaria/combat";
import type { JSX } from "preact";
import { takeFocus } from "../shell/focus.js";
import { Icon } from "../shell/icon.js";
import { useKeys } from "../shell/keys.js";
import { language, percent, say } from "../shell/language.js";
import { CardFace, STAT_ICONS } from "./card.js";
import type { Scene } from "./scene.js";

/** A person's choice of a card. */
export interface Choice {
  readonly seat: Seat;
  /** The cards that they may send. */
  readonly cards: readonly number[];
  /** The card that the other player has sent, if they chose first. */
  readonly picked: number | null;
  /** Against that card, each one's chance to kill, once it is known. */
  readonly chances?: ReadonlyMap<number, number>;
  readonly choose: (card: number) => void;
}

interface LineupProps {
  readonly scene: Scene;
  readonly choice: Choice | undefined;
}

/** Both houses' cards in full: as a match opens, and while someone chooses. */
export function Lineup({ scene: { players, full }, choice }: LineupProps): JSX.Element {
  const keys = (choice ? players[choice.seat].cards : []).map(({ id }, place) => [
    String(place + 1),
    choice?.cards.includes(id) ? () => choice.choose(id) : undefined,
  ]);
  useKeys(Object.fromEntries(keys));
  return (
    <div class="lineup">
      {([1, 0] as const).map((seat) => (
        <div key={seat} class={`house side-${seat}`}>
          <h2>{players[seat].name}</h2>
          <div class="house-cards">
            {players[seat].cards.map((card) =>
              choice?.cards.includes(card.id) ? (
                <button
                  key={card.id}
                  ref={card.id === choice.cards[0] ? takeFocus : undefined}
                  type="button"
                  class="pickable"
                  onClick={() => choice.choose(card.id)}
                >
                  <CardFace card={card} full={full} />
                  {choice.chances?.has(card.id) && (
                    <span class="badge">
                      {say({ en: "wins", es: "gana" })} {percent(choice.chances.get(card.id) ?? 0)}
                    </span>
                  )}
                </button>
              ) : (
                <div key={card.id} class={card.id === choice?.picked ? "picked" : ""}>
                  <CardFace card={card} full={full} />
                </div>
              ),
            )}
          </div>
        </div>
      ))}
      <p class="question" role="status">
        {choice ? question(players, choice) : say({ en: "against", es: "contra" })}
      </p>
      <p class="legend">
        {Object.entries(STAT_ICONS).map(([stat, shape]) => (
          <span key={stat}>
            <Icon shape={shape} />
            {fieldName(stat as keyof typeof STAT_ICONS, language.value)}
          </span>
        ))}
      </p>
    </div>
  );
}

function question(players: Scene["players"], { seat, picked }: Choice): string {
  const { name } = players[seat];
  const rival = players.flatMap(({ cards }) => cards).find(({ id }) => id === picked);
  return say(
    rival
      ? {
          en: `${name}, who faces ${rival.name}?`,
          es: `${name}, ¿quién luchará contra ${rival.name}?`,
        }
      : { en: `${name}, who fights next?`, es: `${name}, ¿quién lucha ahora?` },
  );
}
