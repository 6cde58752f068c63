import { abilityName, type Card, type Seat, type SeatEvent } from "@tartaria/combat";
import type { Language } from "@tartaria/core";
import { useWords } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useTable } from "./table.js";

interface FighterProps {
  readonly seat: Seat;
  readonly Face: (props: { readonly card: Card }) => JSX.Element;
}

/** A seat's card in a round. It lunges and reels, and what has just befallen it is written over it. */
export function Fighter({ seat, Face }: FighterProps): JSX.Element {
  const { language } = useWords();
  const { state, event, speed } = useTable();
  const id = state.round?.cards[seat] ?? 0;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const frames = event && movement(event, id, seat === 0 ? 1 : -1);
    if (!frames || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    box.current?.animate(frames, { duration: 520 / (speed || 1), easing: "ease-out" });
  }, [event, id, seat]);
  const [kind, remark] = (event && remarkOn(event, id, language)) ?? [];
  const strikes = event && "attacker" in event && event.attacker === id;
  return (
    <div ref={box} class={`fighter side-${seat}`} style={{ zIndex: strikes ? 1 : 0 }}>
      {state.cards[id] && <Face card={state.cards[id]} />}
      {remark && (
        <span key={event} class={`remark ${kind}`} aria-hidden="true">
          {remark}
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

function remarkOn(
  event: SeatEvent,
  id: number,
  language: Language,
): [kind: string, text: string] | undefined {
  const say = (en: string, es: string): string => ({ en, es })[language];
  if (event.type === "round-drawn") return ["word", say("Draw", "Empate")];
  if (event.type === "strike")
    return event.attacker === id ? ["threat", `${event.roll}`] : undefined;
  if ("defender" in event && event.defender === id) {
    if (event.type === "dodge") return ["word", say("Dodged", "Esquiva")];
    const critical = "critical" in event;
    const kind = critical || event.damage >= 25 ? "wound heavy" : "wound";
    return [kind, `−${event.damage}${critical ? "!" : ""}`];
  }
  if (!("card" in event) || event.card !== id) return undefined;
  if (event.type === "parry") return ["word", `${say("Parry", "Para")} ${event.roll}%`];
  if (event.type === "ability") return ["word power", abilityName(event.ability, language)];
  if (!("amount" in event)) return undefined;
  const isLevel = event.type === "reward" && event.stat === "level";
  return ["gain", `+${event.amount}${isLevel ? say(" level", " nivel") : ""}`];
}
