import { type Language, printable } from "@tartaria/core";
import { checkLanguage } from "@tartaria/core/engine";
import { checkIsWorld, type World } from "./world.js";

/** What a front end calls its controls, for texts that hold `{move}`, `{shoot}`, `{use}` or `{journal}`. */
export type Controls = Readonly<Record<"move" | "shoot" | "use" | "journal", string>>;

const PLAIN_CONTROLS: Readonly<Record<Language, Controls>> = {
  en: {
    move: "the arrows",
    shoot: "the bow button",
    use: "the action button",
    journal: "in the menu",
  },
  es: {
    move: "las flechas",
    shoot: "el botón del arco",
    use: "el botón de acción",
    journal: "en el menú",
  },
};

/** Looks texts up by key. One that a language lacks or leaves blank comes from another, or is its own key. */
export function createTranslator(
  language: Language,
  world: World,
  controls: Controls = PLAIN_CONTROLS[language],
): (key: string) => string {
  checkLanguage(language);
  const { text } = checkIsWorld(world);
  const regional = Object.entries(text).filter(([code]) => code.startsWith(`${language}-`));
  const catalogues = [
    text[language] ?? {},
    ...regional.map(([, catalogue]) => catalogue),
    ...Object.values(text),
  ];
  return (key) => {
    const texts = catalogues.flatMap((catalogue) =>
      Object.hasOwn(catalogue, key) ? (catalogue[key] ?? []) : [],
    );
    const found = texts.find((words) => words.trim()) ?? texts[0] ?? key;
    const filled = found.replace(
      /\{(move|shoot|use|journal)\}/g,
      (_, name: keyof Controls) => controls[name],
    );
    return printable(filled.replace(/\s+/g, " "));
  };
}
