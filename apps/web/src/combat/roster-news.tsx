import type { Localized } from "@tartaria/core";
import { Button, Message, Select } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { say } from "../shell/language.js";
import { type Answers, type Reading, takeRoster } from "./roster-file.js";

/** What spreadsheets save a CSV file in, when it is not Unicode. */
const ENCODINGS: Readonly<Record<string, Localized>> = {
  "windows-1252": { en: "Windows, Western European", es: "Windows, Europa occidental" },
  macintosh: { en: "Excel for Mac", es: "Excel para Mac" },
  "windows-1250": { en: "Windows, Central European", es: "Windows, Europa central" },
  "windows-1251": { en: "Windows, Cyrillic", es: "Windows, cirílico" },
  "windows-1253": { en: "Windows, Greek", es: "Windows, griego" },
  "windows-1254": { en: "Windows, Turkish", es: "Windows, turco" },
  shift_jis: { en: "Japanese", es: "Japonés" },
  gb18030: { en: "Chinese, simplified", es: "Chino simplificado" },
  "euc-kr": { en: "Korean", es: "Coreano" },
};

const NOT_UNICODE = {
  en: "The file is not Unicode. If its accents are wrong, read it as:",
  es: "El archivo no es Unicode. Si sus tildes salen mal, léelo como:",
};

/** How a roster file fared, with the questions that would have it read otherwise. */
export function RosterNews({ reading }: { readonly reading: Reading }): JSX.Element {
  const { file, answers, state, message, encoding } = reading;
  const readAgain = (answer: Answers): Promise<void> => takeRoster(file, { ...answers, ...answer });
  return (
    <Message subject={reading}>
      <div class="row">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it. */}
        <p tabIndex={0} class={state === "refused" ? "file-news fault" : "file-news"}>
          {say(message)}
        </p>
        {state === "needs-date-order" && (
          <>
            <Button onClick={() => readAgain({ dateOrder: "dmy" })} en="The day" es="El día" />
            <Button onClick={() => readAgain({ dateOrder: "mdy" })} en="The month" es="El mes" />
          </>
        )}
        {encoding && (
          <Select
            label={NOT_UNICODE}
            options={Object.entries(ENCODINGS)}
            chosen={encoding}
            onChoose={(chosen) => readAgain({ encoding: chosen })}
          />
        )}
      </div>
    </Message>
  );
}
