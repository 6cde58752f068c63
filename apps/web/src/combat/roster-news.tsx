import type { Localized } from "@tartaria/core";
import type { JSX } from "preact";
import { Field } from "../shell/fields.js";
import { Message } from "../shell/in-view.js";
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
            <button type="button" onClick={() => readAgain({ dateOrder: "dmy" })}>
              {say({ en: "The day", es: "El día" })}
            </button>
            <button type="button" onClick={() => readAgain({ dateOrder: "mdy" })}>
              {say({ en: "The month", es: "El mes" })}
            </button>
          </>
        )}
        {encoding && (
          <Field
            label={say({
              en: "The file is not Unicode. If its accents are wrong, read it as:",
              es: "El archivo no es Unicode. Si sus tildes salen mal, léelo como:",
            })}
          >
            <select
              value={encoding}
              onChange={({ currentTarget }) => readAgain({ encoding: currentTarget.value })}
            >
              {Object.entries(ENCODINGS).map(([label, name]) => (
                <option key={label} value={label}>
                  {say(name)}
                </option>
              ))}
            </select>
          </Field>
        )}
      </div>
    </Message>
  );
}
