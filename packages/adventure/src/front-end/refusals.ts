import type { Localized } from "@tartaria/core";
import type { Command } from "../inputs.js";
import type { Journey } from "../journey.js";

const NOT_NOW: Localized = { en: "Not just now.", es: "Ahora no se puede." };

/** Why a command that the game does not allow is refused. `text` looks up the world's words. */
export function explainRefusal(
  game: Journey,
  { type, id }: Command,
  text: (key: string) => string,
): Localized {
  const { state, world } = game;
  if (state.talk)
    return { en: "Finish the conversation first.", es: "Termina antes la conversación." };
  const { shop } = game.view();
  switch (type) {
    case "buy":
      if (world.content.items[id]?.stats && state.items[id])
        return { en: "You have one already.", es: "Ya lo tienes." };
      return lacking((shop?.asks[id] ?? 0) - state.coins);
    case "buy-back":
      return lacking((shop?.returns[id] ?? 0) - state.coins);
    case "sell":
      return {
        en: "It is in use. Equip another before you sell it.",
        es: "Está en uso. Equípate otro antes de venderlo.",
      };
    case "equip":
      return { en: "It is in use already.", es: "Ya está en uso." };
    case "use":
      return { en: "It is enough to carry it.", es: "Basta con llevarlo." };
    case "learn":
      return explainUnlearnable(game, id, text);
    default:
      return NOT_NOW;
  }
}

function lacking(coins: number): Localized {
  return coins === 1
    ? { en: "You need 1 more coin.", es: "Te falta 1 moneda." }
    : { en: `You need ${coins} more coins.`, es: `Te faltan ${coins} monedas.` };
}

function explainUnlearnable(
  { state, world }: Journey,
  id: string,
  text: (key: string) => string,
): Localized {
  if (state.skills.includes(id)) return { en: "You know it already.", es: "Ya la conoces." };
  const needs = world.content.skills[id]?.needs;
  if (needs && !state.skills.includes(needs)) {
    const name = text(`skill.${needs}`);
    return { en: `Learn ${name} first.`, es: `Aprende antes ${name}.` };
  }
  return {
    en: "You have no point to spend. Each level gives one.",
    es: "No te quedan puntos. Cada nivel da uno.",
  };
}
