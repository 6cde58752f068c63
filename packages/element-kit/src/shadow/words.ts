import type { Language, Localized } from "@tartaria/core";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** The language of the element or the site that a component is in. */
export const LanguageContext = createContext<Language>("en");

interface Words {
  readonly language: Language;
  readonly say: (text: Localized | string) => string;
  /** A share from 0 to 1, as a percentage. */
  readonly percent: (share: number, decimals?: number) => string;
}

/** How to write in the element's language. */
export function useWords(): Words {
  const language = useContext(LanguageContext);
  return {
    language,
    say: (text) => (typeof text === "string" ? text : text[language]),
    percent: (share, decimals = 0) =>
      share.toLocaleString(language, { style: "percent", minimumFractionDigits: decimals }),
  };
}
