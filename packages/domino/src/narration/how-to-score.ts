import { type Localized, listOf } from "@tartaria/core";
import { type BonusRules, listBonuses, type Rules, roundPoints } from "../rules/rules.js";
import { bonusName } from "./bonus-name.js";

/** A sentence, or a falsy value where the rules give no cause for it. */
export type Sentence = Localized | false | null | undefined;

type ByName = Readonly<Record<string, Localized>>;

const PLAYS: ByName = {
  fives: {
    en: "You score the sum of the ends whenever it is a multiple of 5.",
    es: "Anotas la suma de los extremos cuando es múltiplo de 5.",
  },
  threes: {
    en: "You score the sum of the ends whenever it is a multiple of 3.",
    es: "Anotas la suma de los extremos cuando es múltiplo de 3.",
  },
  "fives-and-threes": {
    en: "Add the ends after your play: you score the sum divided by 5 if that is whole, and divided by 3 if that is.",
    es: "Suma los extremos tras tu jugada: anotas la suma entre 5 si es exacta, y entre 3 si es exacta.",
  },
  "equal-ends": {
    en: "Leaving equal ends scores 2, or 3 if one is a double. An opening double scores 2.",
    es: "Dejar los extremos iguales vale 2, o 3 si uno es un doble. Salir con un doble vale 2.",
  },
};

const BLOCKS: ByName = {
  "lowest-team": {
    en: "the side with the least left wins",
    es: "gana el bando al que menos le queda",
  },
  "lowest-hand": {
    en: "the side of the lightest single hand wins",
    es: "gana el bando de quien tenga la mano más ligera",
  },
  nobody: { en: "nobody wins the hand", es: "nadie gana la mano" },
};

/** What each bonus is earned for. */
export const FEATS: ByName = {
  win: { en: "winning a hand", es: "ganar una mano" },
  "opening-pass": {
    en: "an opening double on which the second player passes, and twice that for any other tile",
    es: "salir con un doble y que el segundo jugador pase, o el doble si la ficha es otra",
  },
  "all-pass": {
    en: "a play after which all the others pass",
    es: "una jugada tras la que pasan todos los demás",
  },
  "out-both-ends": {
    en: "going out with a tile that is no double and matches both ends",
    es: "terminar con una ficha que no sea doble y case con los dos extremos",
  },
  "out-different-ends": {
    en: "going out with a tile that matches two different ends",
    es: "terminar con una ficha que case con dos extremos distintos",
  },
  "out-double-blank": { en: "going out with the double blank", es: "terminar con el doble blanco" },
};

/** How points are made, and how a hand and the match are won. */
export function howToScore(rules: Rules, target: number | null | undefined): Sentence[] {
  return [
    PLAYS[rules.score.play],
    ...ending(rules),
    ...counting(rules),
    ...listBonuses(rules).map(describeBonus),
    ...winning(rules, target),
  ];
}

function ending({ seats, end, score }: Rules): Sentence[] {
  const block = score.against
    ? { en: "the hand ends", es: "la mano termina" }
    : BLOCKS[score.block];
  const causes = [
    end.block && { en: "nobody can play", es: "nadie puede jugar" },
    end.passes !== null && {
      en: `the passes in a row reach ${end.passes}`,
      es: `los pases seguidos llegan a ${end.passes}`,
    },
    end.emptyBoneyard && { en: "the boneyard runs out", es: "se acaba el pozo" },
  ].flatMap((cause) => cause || []);
  const tie =
    score.tie === "leader"
      ? {
          en: "A tie goes to the leader's side, or the next tied one.",
          es: "El empate es para el bando que salió, o el siguiente de los empatados.",
        }
      : { en: "A tie scores nothing.", es: "Un empate no puntúa." };
  const first =
    end.wholeTeam && seats.teams !== null
      ? {
          en: "The first side whose players all run",
          es: "El primer bando cuyos jugadores se quedan todos",
        }
      : { en: "The first to run", es: "Quien se queda antes" };
  return [
    end.out && {
      en: `${first.en} out of tiles ${score.against ? "ends" : "wins"} the hand.`,
      es: `${first.es} sin fichas ${score.against ? "termina" : "gana"} la mano.`,
    },
    block && {
      en: `If ${listOf(
        causes.map(({ en }) => en),
        "en",
        "or",
      )}, ${block.en}.`,
      es: `Si ${listOf(
        causes.map(({ es }) => es),
        "es",
        "or",
      )}, ${block.es}.`,
    },
    !score.against && score.block !== "nobody" && tie,
  ];
}

function counting(rules: Rules): Sentence[] {
  const {
    against,
    counts,
    fixed = 1,
    tile,
    hand,
    team,
    doubleBlank,
    roundTo,
    divideBy = 1,
  } = rules.score;
  const won = roundPoints(rules, fixed);
  const winners: ByName = {
    opponents: {
      en: "the pips left to their opponents",
      es: "los puntos que les quedan a los rivales",
    },
    all: { en: "the pips left in every hand", es: "los puntos que quedan en todas las manos" },
    difference: {
      en: "the pips left to their opponents, less their own",
      es: "los puntos que les quedan a los rivales, menos los suyos",
    },
    fixed: { en: `${won}`, es: `${won}` },
  };
  const gain = winners[counts];
  const tiles: ByName = {
    one: {
      en: "Each tile left counts as one pip.",
      es: "Cada ficha que queda cuenta como un punto.",
    },
    "doubles-twice": {
      en: "A double left in hand counts twice.",
      es: "Un doble sin jugar cuenta dos veces.",
    },
  };
  const only = (total: string, en: string, es: string): Sentence =>
    (total === "highest" || total === "lowest") && {
      en: `Only the ${total} ${en} counts.`,
      es: `Solo cuenta la ${es.replace("…", total === "highest" ? "más alta" : "más baja")}.`,
    };
  return [
    against
      ? {
          en: "The pips that you are left with count against you.",
          es: "Los puntos que te quedan cuentan en tu contra.",
        }
      : gain && {
          en: `The winning side scores ${gain.en}.`,
          es: `El bando ganador anota ${gain.es}.`,
        },
    tiles[tile],
    typeof doubleBlank === "number" && {
      en: `The double blank counts ${doubleBlank}.`,
      es: `El doble blanco cuenta ${doubleBlank}.`,
    },
    only(hand, "tile of a hand", "ficha … de cada mano"),
    only(team, "hand of a side", "mano … de cada bando"),
    roundTo > 1 &&
      counts !== "fixed" && {
        en: `A hand's points are rounded to the nearest ${roundTo}.`,
        es: `Los puntos de la mano se redondean al múltiplo de ${roundTo} más cercano.`,
      },
    divideBy > 1 && {
      en: `Every ${divideBy} made in play or from the pips are written down as 1.`,
      es: `Cada ${divideBy} hechos al jugar o al contar se anotan como 1.`,
    },
  ];
}

function describeBonus({
  name,
  when,
  points,
  canWin,
}: BonusRules & { readonly name: string }): Localized {
  const feat = FEATS[when];
  const worth = [points].flat().join(", ");
  const hands = typeof points === "number" ? undefined : points.length;
  return {
    en: `${bonusName(name, "en")}: ${worth}${feat ? ` for ${feat.en}` : ""}${hands ? `, in hands 1 to ${hands}` : ""}${canWin ? "" : ", unless that would reach the target"}.`,
    es: `${bonusName(name, "es")}: ${worth}${feat ? ` por ${feat.es}` : ""}${hands ? `, en las manos 1 a ${hands}` : ""}${canWin ? "" : ", salvo que con ello se llegue a la meta"}.`,
  };
}

function winning({ score, centre }: Rules, given: number | null | undefined): Sentence[] {
  const target = given === undefined && !centre ? score.target : (given ?? null);
  const others = Object.entries(given === undefined ? (score.targets ?? {}) : {});
  const goal = {
    en: `${target}${others.map(([players, own]) => ` (${own} for ${players} players)`).join("")}`,
    es: `${target}${others.map(([players, own]) => ` (${own} con ${players} jugadores)`).join("")}`,
  };
  const best = score.against ? { en: "lowest", es: "más bajo" } : { en: "highest", es: "más alto" };
  const reset = score.reset === "all-scored" && {
    en: "Once every side has points, all go back to 0.",
    es: "Cuando todos los bandos tienen puntos, todos vuelven a 0.",
  };
  if (target === null) {
    return [
      reset,
      {
        en: `After the last hand, the ${best.en} total wins.`,
        es: `Tras la última mano, gana el total ${best.es}.`,
      },
    ];
  }
  if (score.against) {
    return [
      {
        en: `Once someone has ${goal.en}, the lowest total wins.`,
        es: `Cuando alguien llega a ${goal.es}, gana el total más bajo.`,
      },
    ];
  }
  return [
    reset,
    score.exact
      ? {
          en: `Exactly ${goal.en} wins the match, and a turn that would pass it scores nothing.`,
          es: `Gana la partida quien llega a ${goal.es} exactos, y el turno que se pasaría no puntúa.`,
        }
      : {
          en: `The first side to ${goal.en} wins the match.`,
          es: `Gana la partida el primer bando que llega a ${goal.es}.`,
        },
  ];
}
