import type { PresetName } from "@tartaria/combat";
import type { Localized } from "@tartaria/core";

/** What each preset is called, and what it is like. */
export const RULES: Readonly<Record<PresetName, { name: Localized; about: Localized }>> = {
  classic: {
    name: { en: "Classic", es: "Clásico" },
    about: {
      en: "Humans, elves and orcs. Chance picks who fights.",
      es: "Humanos, elfos y orcos. El azar decide quién lucha.",
    },
  },
  extended: {
    name: { en: "Extended", es: "Ampliado" },
    about: {
      en: "Trolls, wizards and dwarves too, with dodges and critical hits.",
      es: "También troles, magos y enanos, con esquivas y golpes críticos.",
    },
  },
  tactical: {
    name: { en: "Tactical", es: "Táctico" },
    about: {
      en: "You choose who fights each round.",
      es: "Tú eliges quién lucha en cada ronda.",
    },
  },
  conquest: {
    name: { en: "Conquest", es: "Conquista" },
    about: {
      en: "Draft your cards, and spend secret rolls to strike and parry.",
      es: "Recluta tus cartas y gasta tiradas secretas en atacar y parar.",
    },
  },
};
