import { type Briefing, type Localized, listOf } from "@tartaria/core";
import { brief } from "@tartaria/core/engine";
import { howToPlay } from "../narration/how-to-play.js";
import type { Extensions } from "../rules/choices.js";
import { parseRules } from "../rules/parser.js";
import { presets } from "../rules/presets.js";
import type { Rules, Trigger } from "../rules/rules.js";
import type { Settings } from "./settings.js";

/** The rules of a table, for a guest. Throws for rules that are not valid. */
export function briefOn({ rules, hands, target }: Settings, extensions?: Extensions): Briefing {
  const goal = target ?? (hands ? null : undefined);
  return brief(parseRules(rules, extensions), presets, (some) => [
    ...describeDeal(some),
    ...howToPlay(some, goal),
    ...describeSwaps(some),
  ]);
}

// `howToPlay` leaves out what is plain to see at the table, and a guest has not seen it yet.
function describeDeal({ set, seats, centre }: Rules): Localized[] {
  const tile = Array(set.heads).fill(set.highest).join("-");
  const dealt = (players: string): string[] =>
    typeof set.hand === "number"
      ? [String(set.hand)]
      : Object.entries(set.hand).map(([count, size]) => `${size} (${count} ${players})`);
  return [
    { en: `The set goes up to the ${tile}.`, es: `Las fichas llegan hasta el ${tile}.` },
    !set.doubles && { en: "It has no doubles.", es: "No hay dobles." },
    {
      en: `Tiles dealt to each player: ${listOf(dealt("players"), "en", "or")}.`,
      es: `Fichas por jugador: ${listOf(dealt("jugadores"), "es", "or")}.`,
    },
    seats.teams === null
      ? { en: "Each plays alone.", es: "Cada cual juega por su cuenta." }
      : {
          en: `There are ${seats.teams} sides, who sit alternately${seats.orAlone ? ", if the players divide evenly" : ""}.`,
          es: `Hay ${seats.teams} bandos, que se sientan alternados${seats.orAlone ? ", si salen iguales" : ""}.`,
        },
    seats.direction === "backward" && {
      en: "Turns go from the last seat to the first.",
      es: "El turno va del último asiento al primero.",
    },
    centre && {
      en: `Ends of the centre that belong to nobody: ${centre.arms}.`,
      es: `Salidas del centro que no son de nadie: ${centre.arms}.`,
    },
  ].flatMap((sentence) => sentence || []);
}

function describeSwaps({ redeal, exchange }: Rules): Localized[] {
  return [
    redeal && {
      en: `${when(redeal).en}, all give up ${redeal.tiles} of their tiles, ${redeal.chosen ? "by choice" : "at random"}, and get as many.`,
      es: `${when(redeal).es}, todos entregan ${redeal.tiles} de sus fichas, ${redeal.chosen ? "a su elección" : "al azar"}, y reciben otras tantas.`,
    },
    exchange && {
      en: `${when(exchange).en}, the player in turn discards ${exchange.required} to ${exchange.permitted} tiles, and draws ${more(exchange.extra).en}.`,
      es: `${when(exchange).es}, quien tiene el turno descarta de ${exchange.required} a ${exchange.permitted} fichas y roba ${more(exchange.extra).es}.`,
    },
  ].flatMap((sentence) => sentence ?? []);
}

function when({ when: cause, count }: Trigger): Localized {
  const isOne = count === 1;
  if (cause === "turns") {
    return isOne
      ? { en: "Every turn", es: "Cada turno" }
      : { en: `Every ${count} turns`, es: `Cada ${count} turnos` };
  }
  if (cause === "passes") {
    return isOne
      ? { en: "After a pass", es: "Tras un pase" }
      : { en: `After ${count} passes in a row`, es: `Tras ${count} pases seguidos` };
  }
  return {
    en: `When a player is stuck, ${isOne ? "once" : `up to ${count} times`} a turn`,
    es: `Si alguien no puede jugar, ${isOne ? "una vez" : `hasta ${count} veces`} por turno`,
  };
}

function more(extra: number): Localized {
  if (extra === 0) return { en: "as many", es: "otras tantas" };
  return extra > 0
    ? { en: `${extra} more than that`, es: `${extra} más` }
    : { en: `${-extra} fewer than that`, es: `${-extra} menos` };
}
