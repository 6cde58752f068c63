import type { Card, Event, RoundStarted, Seat } from "@tartaria/combat";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { speed } from "../playback/playback.js";
import { say } from "../shell/language.js";
import { Bust, CardFace } from "./card.js";
import type { Scene } from "./scene.js";
import "./duel.css";

interface DuelProps {
  readonly scene: Scene;
  readonly round: RoundStarted;
  /** Changes with every event. */
  readonly beat: number;
  /** The narration of the newest event. */
  readonly caption: string;
}

const SEATS = [0, 1] as const;

/** A round: both houses' benches, and the two cards that fight. */
export function Duel({ scene, round, beat, caption }: DuelProps): JSX.Element {
  return (
    <div class="duel">
      <div class="benches">
        {SEATS.map((seat) => (
          <div key={seat} class={`bench side-${seat}`}>
            <h2>{scene.players[seat].name}</h2>
            <ul>
              {scene.players[seat].cards.map((card) => (
                <li
                  key={card.id}
                  class={round.cards[seat] === card.id ? "fighting" : ""}
                  title={card.name}
                >
                  <span class="unseen">{card.name}, </span>
                  <Bust card={card} full={scene.full} />
                </li>
              ))}
            </ul>
          </div>
        ))}
        <p class="round-number">
          <small>{say({ en: "Round", es: "Ronda" })}</small> {round.round}
        </p>
      </div>
      <div class="fighters">
        {SEATS.map((seat) => {
          const card = scene.players[seat].cards.find(({ id }) => id === round.cards[seat]);
          const key = `${round.round} ${seat}`;
          return card && <Fighter key={key} card={card} seat={seat} scene={scene} beat={beat} />;
        })}
      </div>
      <p class="caption" aria-hidden="true">
        {caption}
      </p>
    </div>
  );
}

interface FighterProps extends Pick<DuelProps, "scene" | "beat"> {
  readonly card: Card;
  readonly seat: Seat;
}

function Fighter({ card, seat, scene: { event, full }, beat }: FighterProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const frames = movement(event, card.id, seat === 0 ? 1 : -1);
    if (!frames || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    box.current?.animate(frames, { duration: 520 / speed.peek(), easing: "ease-out" });
  }, [event, card.id, seat]);
  const remark = remarkOn(event, card.id);
  const strikes = "attacker" in event && event.attacker === card.id;
  return (
    <div ref={box} class={`fighter side-${seat}`} style={{ zIndex: strikes ? 1 : 0 }}>
      <CardFace card={card} full={full} />
      {remark && (
        <span key={beat} class={`remark ${remark.kind}`} aria-hidden="true">
          {remark.text}
        </span>
      )}
    </div>
  );
}

// `forward` is the way to the other card.
function movement(event: Event, id: number, forward: number): Keyframe[] | undefined {
  if (!("attacker" in event)) return undefined;
  const at = (offset: number, ahead: number, turn: number, light = 1): Keyframe => ({
    offset,
    transform: `translateX(${ahead * forward}%) rotate(${turn * forward}deg)`,
    filter: `brightness(${light})`,
  });
  const still = [at(0, 0, 0), at(1, 0, 0)] as const;
  if (event.attacker === id) return [still[0], at(0.12, -6, -3), at(0.3, 32, 7), still[1]];
  if (event.type === "dodge") return [still[0], at(0.3, -16, -9), still[1]];
  const force = Math.min(14, 1 + event.damage / 3);
  return [
    still[0],
    at(0.26, 0, 0),
    at(0.36, -force, -force / 2, 1 + force / 16),
    at(0.6, force / 4, 1),
    still[1],
  ];
}

function remarkOn(event: Event, id: number): { kind: string; text: string } | undefined {
  if (event.type === "round-drawn")
    return { kind: "word", text: say({ en: "Draw", es: "Empate" }) };
  if ("defender" in event && event.defender === id) {
    if (event.type === "dodge") return { kind: "word", text: say({ en: "Dodged", es: "Esquiva" }) };
    const critical = "critical" in event;
    return {
      kind: critical || event.damage >= 25 ? "wound heavy" : "wound",
      text: `−${event.damage}${critical ? "!" : ""}`,
    };
  }
  if (!("amount" in event) || event.card !== id) return undefined;
  const isLevel = event.type === "reward" && event.stat === "level";
  return {
    kind: "gain",
    text: `+${event.amount}${isLevel ? say({ en: " level", es: " nivel" }) : ""}`,
  };
}
