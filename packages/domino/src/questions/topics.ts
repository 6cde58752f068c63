// All that is asked. A field that no topic is about stays as its preset or file had it.
import type { Localized } from "@tartaria/core";
import type { Rules } from "../rules/rules.js";
import { bonusTopics } from "./bonuses.js";
import type { Answer, Topic } from "./topic.js";

const NO = { en: "No", es: "No" };
const NOBODY = { en: "Nobody", es: "Nadie" };

const LEADS: readonly Answer[] = [
  {
    en: "The highest double",
    es: "El doble más alto",
    value: { lead: "highest", tile: "highest" },
  },
  { en: "The lowest double", es: "El doble más bajo", value: { lead: "lowest", tile: "lowest" } },
  {
    en: "By lot, with any tile",
    es: "Por sorteo, con cualquier ficha",
    value: { lead: "lot", tile: "any" },
  },
];

/** The topics of some rules, under their headings. */
export function sectionsOf(rules: Rules): { heading: Localized; topics: Topic[] }[] {
  return [
    { heading: { en: "Bonuses", es: "Premios" }, topics: bonusTopics(rules) },
    { heading: { en: "Scoring", es: "Puntuación" }, topics: scoring(rules) },
    { heading: { en: "Players and leads", es: "Jugadores y salidas" }, topics: seating(rules) },
    { heading: { en: "Tiles and table", es: "Fichas y mesa" }, topics: playing(rules) },
  ];
}

function scoring({ score, centre }: Rules): Topic[] {
  const target = { en: "How many points win the match?", es: "¿A cuántos puntos se juega?" };
  const counts = choice(
    "score.counts",
    { en: "What does a hand score?", es: "¿Qué se anota en una mano?" },
    [
      { en: "The opponents' pips", es: "Los puntos de los rivales", value: "opponents" },
      { en: "The pips of every hand", es: "Los puntos de todas las manos", value: "all" },
      {
        en: "The opponents' pips, less one's own",
        es: "Los de los rivales menos los propios",
        value: "difference",
      },
      { en: "Always the same", es: "Siempre lo mismo", value: "fixed" },
      {
        en: "One's own pips; the lowest total wins",
        es: "Los puntos propios; gana el total más bajo",
        changes: { "score.against": true, "score.counts": "opponents" },
      },
    ],
  );
  const rounding = choice(
    "score.roundTo",
    { en: "Are points rounded?", es: "¿Se redondean los puntos?" },
    [
      { ...NO, value: 1 },
      { en: "To the nearest 5", es: "Al 5 más cercano", value: 5 },
      {
        en: "One point for each 5",
        es: "Un punto por cada 5",
        changes: { "score.roundTo": 5, "score.divideBy": 5 },
      },
      { en: "To the nearest 10", es: "Al 10 más cercano", value: 10 },
    ],
  );
  return [
    { path: "score.target", ask: target, moot: Boolean(centre) },
    ...Object.keys(score.targets ?? {}).map((players) => ({
      path: `score.targets.${players}`,
      ask: { en: `And with ${players} players?`, es: `¿Y con ${players} jugadores?` },
      moot: Boolean(centre),
    })),
    { ...counts, besides: { "score.against": undefined } },
    {
      path: "score.fixed",
      ask: { en: "How much is a hand worth?", es: "¿Cuánto vale una mano?" },
      blank: { en: "1", es: "1" },
      moot: score.counts !== "fixed",
    },
    choice("score.block", { en: "Who wins a block?", es: "¿Quién gana una tranca?" }, [
      {
        en: "The side with the fewest pips",
        es: "El bando con menos puntos",
        value: "lowest-team",
      },
      {
        en: "The side of the lightest hand",
        es: "El bando de la mano más ligera",
        value: "lowest-hand",
      },
      { ...NOBODY, value: "nobody" },
    ]),
    choice("score.tie", { en: "Who wins a tied block?", es: "¿Quién gana una tranca empatada?" }, [
      NOBODY,
      { en: "The side that led", es: "El bando que salió", value: "leader" },
    ]),
    choice("score.play", { en: "Does a play score?", es: "¿Se anota al jugar una ficha?" }, [
      { ...NO, value: "none" },
      multiplesOf(5, "fives"),
      multiplesOf(3, "threes"),
      { en: "Fives and threes", es: "Cincos y treses", value: "fives-and-threes" },
      { en: "Equal ends", es: "Extremos iguales", value: "equal-ends" },
    ]),
    { ...rounding, besides: { "score.divideBy": undefined } },
    {
      path: "score.doubleBlank",
      ask: { en: "What does the double blank count?", es: "¿Cuánto cuenta el doble blanco?" },
      blank: { en: "like any tile", es: "como las demás" },
    },
    {
      path: "score.exact",
      ask: { en: "Must the target be met exactly?", es: "¿Hay que llegar a la meta exacta?" },
      answers: [NO, { en: "Yes", es: "Sí", value: true }],
    },
    choice("score.reset", { en: "Do scores go back to 0?", es: "¿Vuelve el marcador a 0?" }, [
      { en: "Never", es: "Nunca" },
      { en: "Once every side has points", es: "Cuando todos tienen puntos", value: "all-scored" },
    ]),
  ];
}

function seating({ seats, score }: Rules): Topic[] {
  const special = [{ en: "As in any later hand", es: "Como en las siguientes" }, ...LEADS];
  const sides = (teams: number | null, players: number[], orAlone?: true): Answer["changes"] => ({
    "seats.teams": teams,
    "seats.orAlone": orAlone,
    "seats.players": players,
  });
  return [
    choice("seats.teams", { en: "In pairs, or alone?", es: "¿Por parejas o individual?" }, [
      { en: "Alone", es: "Individual", changes: sides(null, [2, Math.max(4, seats.players[1])]) },
      { en: "Four, in pairs", es: "Cuatro, por parejas", changes: sides(2, [4, 4]) },
      {
        en: "Two alone, or four in pairs",
        es: "Dos solos, o cuatro por parejas",
        changes: sides(2, [2, 4]),
      },
      {
        en: "Two or three alone, or four in pairs",
        es: "Dos o tres solos, o cuatro por parejas",
        changes: sides(2, [2, 4], true),
      },
    ]),
    choice(
      "seats.first",
      { en: "Who leads the first hand?", es: "¿Quién sale en la primera mano?" },
      LEADS,
    ),
    choice(
      "seats.later",
      { en: "Who leads the later ones?", es: "¿Quién sale en las siguientes?" },
      [
        { en: "The winner", es: "Quien ganó", value: { lead: "winner", tile: "any" } },
        { en: "Each in turn", es: "Cada uno por turno", value: { lead: "rotate", tile: "any" } },
        ...LEADS,
      ],
    ),
    choice(
      "seats.tied",
      { en: "Who leads after a tie?", es: "¿Quién sale tras un empate?" },
      special,
    ),
    {
      path: "seats.afterReset",
      ask: {
        en: "Who leads after the scores go back to 0?",
        es: "¿Quién sale cuando el marcador vuelve a 0?",
      },
      answers: special,
      moot: (score.reset ?? "never") === "never",
    },
    {
      path: "end.wholeTeam",
      ask: { en: "When does a pair go out?", es: "¿Cuándo termina una pareja?" },
      answers: [
        { en: "When either player has", es: "Cuando termina uno de los dos" },
        { en: "When both have", es: "Cuando terminan los dos", value: true },
      ],
      moot: seats.teams === null,
    },
  ];
}

function playing({ set, centre }: Rules): Topic[] {
  const sets = [6, 9, 12, 15, 18].map((value) => ({
    en: `Double ${value}`,
    es: `Doble ${value}`,
    value,
  }));
  const covered = (arms: number, again = false): Rules["doubles"] => ({ arms, cover: true, again });
  return [
    choice("set.highest", { en: "Which set?", es: "¿Con qué fichas?" }, sets),
    ...handSizes(set.hand),
    choice("draw", { en: "What if no tile fits?", es: "¿Y si ninguna ficha encaja?" }, [
      { en: "Pass", es: "Se pasa", value: "never" },
      { en: "Draw one", es: "Se roba una", value: "one" },
      { en: "Draw until one fits", es: "Se roba hasta que una encaje", value: "until-able" },
    ]),
    {
      path: "reserve",
      ask: { en: "How many tiles are never drawn?", es: "¿Cuántas fichas no se roban nunca?" },
      blank: { en: "none", es: "ninguna" },
    },
    choice(
      "table.spinners",
      { en: "Which doubles open four ways?", es: "¿Qué dobles abren cuatro lados?" },
      [
        { en: "None", es: "Ninguno", value: "none" },
        { en: "The first", es: "El primero", value: "first" },
        { en: "All", es: "Todos", value: "all" },
      ],
    ),
    choice("doubles", { en: "Must a double be covered?", es: "¿Hay que cubrir los dobles?" }, [
      NO,
      { en: "Yes, by the next to play", es: "Sí, quien juegue después", value: covered(1) },
      {
        en: "Yes, and its player goes again",
        es: "Sí, y quien lo pone repite",
        value: covered(1, true),
      },
      { en: "Yes, with three tiles", es: "Sí, con tres fichas", value: covered(3) },
    ]),
    choice(
      "centre",
      { en: "Is there a double in the centre?", es: "¿Hay un doble en el centro?" },
      [
        NO,
        {
          en: "Yes, with a train each and one shared",
          es: "Sí, con un tren por jugador y otro común",
          changes: { "centre.arms": 1, "centre.trains": true, "centre.cover": false },
        },
        centreTaking(4, { en: "four", es: "cuatro" }),
        centreTaking(6, { en: "six", es: "seis" }),
      ],
    ),
    {
      path: "centre.chain",
      ask: { en: "How long is a first turn?", es: "¿Cuánto dura el primer turno?" },
      answers: [
        { en: "Like any other", es: "Como los demás" },
        { en: "A whole chain", es: "Toda una cadena", value: true },
      ],
      moot: !centre?.trains,
    },
  ];
}

// While its box is at fault, one size for all is whatever text was typed.
function handSizes(hand: Rules["set"]["hand"]): Topic[] {
  const ask = { en: "How many tiles each?", es: "¿Cuántas fichas para cada uno?" };
  if (typeof hand !== "object") return [{ path: "set.hand", ask }];
  return Object.keys(hand).map((players) => ({
    path: `set.hand.${players}`,
    ask: {
      en: `How many tiles each, for ${players} players?`,
      es: `¿Cuántas fichas cada uno, con ${players} jugadores?`,
    },
  }));
}

function multiplesOf(factor: number, value: string): Answer {
  return {
    en: `Ends that make a multiple of ${factor}`,
    es: `Extremos que suman un múltiplo de ${factor}`,
    value,
  };
}

function centreTaking(arms: number, { en, es }: Localized): Answer {
  return {
    en: `Yes, and it takes ${en} tiles first`,
    es: `Sí, y antes hay que ponerle ${es} fichas`,
    value: { arms, trains: false, cover: true },
  };
}

function choice(path: string, ask: Localized, answers: readonly Answer[]): Topic {
  return { path, ask, answers };
}
