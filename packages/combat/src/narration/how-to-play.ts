import { inBoth, type Localized, listOf } from "@tartaria/core";
import { STATS } from "../character.js";
import { characterCount, type Race, type Rules } from "../rules.js";
import { describeAbility, fieldName, raceName, traitName } from "../vocabulary.js";

/** A sentence, or false where the rules give no cause for it. */
type Sentence = Localized | false;

const PICKS: Readonly<Record<Rules["pick"], Localized>> = {
  random: {
    en: "Each round, a living card of each player is drawn by lot.",
    es: "En cada ronda se sortea una carta viva de cada jugador.",
  },
  choice: {
    en: "Each round you choose a living card openly, the starter first.",
    es: "En cada ronda eliges una carta viva a la vista; quien empieza elige antes.",
  },
  secret: {
    en: "Each round you choose a living card in secret.",
    es: "En cada ronda eliges en secreto una carta viva.",
  },
};

/**
 * How to play under some rules, in sentences for someone who has just sat down.
 *
 * @param rules - Whole rules.
 */
export function howToPlay(rules: Rules): Localized[] {
  return [
    dealing(rules),
    PICKS[rules.pick],
    ...striking(rules),
    rewarding(rules),
    { en: "Whoever has no cards left loses.", es: "Pierde quien se queda sin cartas." },
    ...Object.entries(rules.races).map(([key, race]) => describeRace(key, race)),
    describeStats(rules),
  ].flatMap((sentence) => sentence || []);
}

function dealing(rules: Rules): Localized {
  const [each, all] = [rules.cardsPerPlayer, characterCount(rules)];
  if (!rules.draft)
    return { en: `Cards for each player: ${each}.`, es: `Cartas por jugador: ${each}.` };
  return {
    en: `Of ${all} cards that lie face up, the players take turns to draft ${each} each.`,
    es: `De ${all} cartas boca arriba, cada jugador recluta ${each}, por turnos.`,
  };
}

function striking({ blows, attacksPerRound, minimumDamage, critical, dodge }: Rules): Sentence[] {
  const isDealt = blows === "dealt";
  return [
    isDealt
      ? {
          en: `Secret rolls, from 1 to 100, dealt to you each round: ${attacksPerRound}.`,
          es: `Tiradas secretas, de 1 a 100, que recibes en cada ronda: ${attacksPerRound}.`,
        }
      : {
          en: `The cards strike in turn, with a roll from 1 to 100. Blows for each in a round: ${attacksPerRound}.`,
          es: `Las cartas golpean por turnos, con una tirada de 1 a 100. Golpes de cada una por ronda: ${attacksPerRound}.`,
        },
    isDealt && {
      en: "Spend a roll to strike, or to parry: a parry with 40 stops 40% of a blow.",
      es: "Gasta una tirada para golpear o para parar: parar con un 40 detiene el 40 % del golpe.",
    },
    {
      en: `Dexterity, strength, level and the roll add to a blow, and the defender's armor and speed take from it. It deals at least ${minimumDamage}.`,
      es: `La destreza, la fuerza, el nivel y la tirada aumentan el daño; la armadura y la velocidad del rival lo reducen. El mínimo es ${minimumDamage}.`,
    },
    critical.chance > 0 && {
      en: `${critical.chance}% of blows are critical, and deal ${critical.percent}% of their damage.`,
      es: `El ${critical.chance} % de los golpes son críticos y hacen el ${critical.percent} % de su daño.`,
    },
    dodge.chance > 0 && {
      en: `${dodge.chance}% of blows are dodged.`,
      es: `El ${dodge.chance} % de los golpes se esquivan.`,
    },
  ];
}

function rewarding({ reward, rewardAmounts }: Rules): Localized {
  const kinds = reward === "random" ? (["health", "level"] as const) : [reward];
  const gain = inBoth((language) => {
    const gains = kinds.map((kind) => `${fieldName(kind, language)} +${rewardAmounts[kind]}`);
    return listOf(gains, language, "or");
  });
  return {
    en: `A death ends the round, and the survivor gets ${gain.en}. Wounds carry over.`,
    es: `Una muerte termina la ronda, y quien sobrevive recibe ${gain.es}. Las heridas se conservan.`,
  };
}

function describeRace(key: string, { names, factor, trait, ability }: Race): Localized {
  const words = {
    damage: { en: "damage", es: "daño" },
    once: { en: "once a match it", es: "una vez por partida" },
  };
  return inBoth((language) => {
    const name = raceName(key, language, names).replace(/^./u, (first) => first.toUpperCase());
    const parts = [
      `${words.damage[language]} × ${factor.toLocaleString(language)}`,
      trait && traitName(trait, language),
      ability && `${words.once[language]} ${describeAbility(ability, language)}`,
    ];
    return `${name}: ${parts.filter(Boolean).join("; ")}.`;
  });
}

function describeStats({ generator }: Rules): Localized {
  const { en, es } = inBoth((language) =>
    listOf(
      STATS.map(
        (stat) => `${fieldName(stat, language)} ${[...new Set(generator[stat])].join("–")}`,
      ),
      language,
    ),
  );
  return { en: `Cards are drawn with ${en}.`, es: `Las cartas salen con ${es}.` };
}
