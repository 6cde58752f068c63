import {
  abilityName,
  cardName,
  type RoundStarted,
  type Seat,
  type SeatEvent,
  type TableState,
} from "@tartaria/combat";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { speed } from "../playback/playback.js";
import { language, say } from "../shell/language.js";
import { Bust, CardFace } from "./card.js";
import { HouseName } from "./house-name.js";
import "./duel.css";

interface DuelProps {
  readonly state: TableState;
  /** The health of a full bar. */
  readonly full: number;
  /** The seat of the one person at this screen, if there is just one. */
  readonly own: number | undefined;
  readonly round: RoundStarted;
  /** The newest event. */
  readonly event: SeatEvent;
  /** Changes with every event. */
  readonly beat: number;
  /** The narration of the newest event. */
  readonly caption: string;
}

const SEATS = [0, 1] as const;

/** A round: both houses' benches, and the two cards that fight. */
export function Duel({ state, full, own, round, event, beat, caption }: DuelProps): JSX.Element {
  return (
    <div class="duel">
      <div class="benches">
        {SEATS.map((seat) => (
          <div key={seat} class={`bench side-${seat}`}>
            <HouseName state={state} seat={seat} own={own} />
            <ul>
              {state.players[seat].cards.map((card) => (
                <li
                  key={card.id}
                  class={round.cards[seat] === card.id ? "fighting" : ""}
                  title={cardName(card, state.cards)}
                >
                  <span class="unseen">{cardName(card, state.cards)}, </span>
                  <Bust card={card} full={full} />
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
          const card = state.players[seat].cards.find(({ id }) => id === round.cards[seat]);
          const key = `${round.round} ${seat}`;
          return (
            card && (
              <Fighter key={key} id={card.id} seat={seat} event={event} beat={beat}>
                <CardFace card={card} name={cardName(card, state.cards)} full={full} />
              </Fighter>
            )
          );
        })}
      </div>
      <p class="caption" aria-hidden="true">
        {caption}
      </p>
    </div>
  );
}

interface FighterProps extends Pick<DuelProps, "event" | "beat"> {
  /** The card's. */
  readonly id: number;
  readonly seat: Seat;
  /** Its face. */
  readonly children: ComponentChildren;
}

/** A card in a round. It lunges and reels, and what has just befallen it is written over it. */
export function Fighter({ id, seat, event, beat, children }: FighterProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const frames = movement(event, id, seat === 0 ? 1 : -1);
    if (!frames || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    box.current?.animate(frames, { duration: 520 / speed.peek(), easing: "ease-out" });
  }, [event, id, seat]);
  const remark = remarkOn(event, id);
  const strikes = "attacker" in event && event.attacker === id;
  return (
    <div ref={box} class={`fighter side-${seat}`} style={{ zIndex: strikes ? 1 : 0 }}>
      {children}
      {remark && (
        <span key={beat} class={`remark ${remark.kind}`} aria-hidden="true">
          {remark.text}
        </span>
      )}
    </div>
  );
}

// `forward` is the way to the other card.
function movement(event: SeatEvent, id: number, forward: number): Keyframe[] | undefined {
  if (!("attacker" in event) || event.type === "strike") return undefined;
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

function remarkOn(event: SeatEvent, id: number): { kind: string; text: string } | undefined {
  if (event.type === "round-drawn")
    return { kind: "word", text: say({ en: "Draw", es: "Empate" }) };
  if (event.type === "strike") {
    return event.attacker === id ? { kind: "threat", text: String(event.roll) } : undefined;
  }
  if (event.type === "parry" && event.card === id) {
    return { kind: "word", text: say({ en: `Parry ${event.roll}%`, es: `Para ${event.roll}%` }) };
  }
  if (event.type === "ability" && event.card === id) {
    return { kind: "word power", text: abilityName(event.ability, language.value) };
  }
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
