// What a player is told when something has not worked, or has hurt for no reason that can be seen.
import type { Localized } from "@tartaria/core";
import type { Event } from "../events.js";
import type { Journey } from "../journey.js";
import { distance } from "../units.js";
import type { Shield } from "../world/enemy-kind.js";

/** What advice is about: a shield, by what brings it down; armour that turns quick shots; or a trap. */
export type AdviceTopic = Shield["until"] | "deflected" | "trapped";

/** The words of each piece of advice. */
export const ADVICE: Readonly<Record<AdviceTopic, Localized>> = {
  crash: {
    en: "A crash breaks this shield. Stand before something solid, and dodge its charge.",
    es: "Un choque rompe este escudo. Ponte ante algo sólido y esquiva su embestida.",
  },
  light: {
    en: "Light breaks this shield. Shoot a light to kindle it, and lure the enemy into its ring.",
    es: "La luz rompe este escudo. Enciende una de un flechazo y atrae al enemigo a su círculo.",
  },
  switches: {
    en: "Follow this shield's threads, and shoot all that they lead to, quickly.",
    es: "Sigue los hilos de este escudo y dispara, deprisa, a todo lo que señalan.",
  },
  alone: {
    en: "Another enemy holds this shield up. Follow the thread, and shoot that one first.",
    es: "Otro enemigo sostiene este escudo. Sigue el hilo y acaba antes con él.",
  },
  deflected: {
    en: "Quick shots glance off. Hold the bow until it flashes.",
    es: "Los tiros rápidos rebotan. Mantén el arco hasta que brille.",
  },
  trapped: {
    en: "A trap! That ground turns red, and then strikes. Cross just after.",
    es: "¡Una trampa! Ese suelo se pone rojo y luego golpea. Cruza justo después.",
  },
};

/** The advice that an event calls for, if any. Ask straight after the input that brought it. */
export function adviceFor(event: Event, game: Journey): AdviceTopic | undefined {
  if (event.type === "deflected" || event.type === "trapped") return event.type;
  if (event.type !== "shielded" && event.type !== "shield-raised") return undefined;
  // A shield that has only risen again needs no words, unless it is a boss's, which may be a new one.
  if (event.type === "shield-raised" && !game.world.content.enemies[event.enemy]?.boss)
    return undefined;
  const [enemy] = game
    .view()
    .enemies.filter(({ kind }) => kind === event.enemy)
    .sort((one, other) => distance(one, event) - distance(other, event));
  return enemy?.shield?.until;
}
