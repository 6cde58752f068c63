import dice from "icon:perspective-dice-six-faces-random";
import world from "icon:world";
import { newSeed } from "@tartaria/app-kit";
import { withOnlineNames } from "@tartaria/app-kit/combat";
import {
  type Character,
  generateCharacters,
  makeRoster,
  type PresetName,
  presets,
} from "@tartaria/combat";
import type { Localized } from "@tartaria/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Options, SeedField } from "../shell/fields.js";
import { download, FileButton } from "../shell/files.js";
import { Icon, SIGNS } from "../shell/icon.js";
import { say } from "../shell/language.js";
import { notify, warn } from "../shell/notices.js";
import { go } from "../shell/router.js";
import {
  changeDraft,
  changeSheet,
  checks,
  draft,
  readSheet,
  type Sheet,
  sheetOf,
} from "./draft.js";
import { beginMatch, type Rival } from "./game.js";
import { type Reading, reading, takeRoster } from "./roster-file.js";
import { SheetForm } from "./sheet-form.js";
import "./setup.css";

const RULES: Readonly<Record<PresetName, { name: Localized; about: Localized }>> = {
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
};

/** `#/combat/new`: the rules, and characters from chance, a form or a file. */
export function Setup(): JSX.Element {
  const { rules, rival, seed, sheets } = draft.value;
  const [strict, setStrict] = useState(false);
  const begin = (event: Event): void => {
    event.preventDefault();
    const read = sheets.map(readSheet);
    if (read.some(({ faults }) => faults.size > 0)) {
      setStrict(true);
      setTimeout(() => document.querySelector<HTMLElement>("[aria-invalid=true]")?.focus());
      return;
    }
    const characters = read.map(({ fields }) => fields as Character);
    beginMatch({ rules, seed: seed.trim(), characters }, rival);
    reading.value = undefined;
    go("combat");
  };
  const chooseRules = (chosen: PresetName): void => {
    changeDraft({ rules: chosen });
    // The file may have been refused for a race that these rules have.
    if (reading.value?.state === "refused") void takeRoster(reading.value.file);
  };
  const each = sheets.length / 2;
  return (
    <form class="stack" noValidate onSubmit={begin}>
      <div class="panel stack">
        <Options
          legend={say({ en: "Rules", es: "Reglas" })}
          options={Object.entries(RULES).map(([value, { name, about }]) => ({
            value: value as PresetName,
            name: say(name),
            about: say(about),
          }))}
          chosen={rules}
          onChoose={chooseRules}
        />
        <div class="row setup-tools">
          {presets[rules].pick === "choice" && (
            <Options<Rival>
              legend={say({ en: "Against", es: "Contra" })}
              options={[
                { value: "bot", name: say({ en: "The bot", es: "El bot" }) },
                { value: "human", name: say({ en: "A friend", es: "Otra persona" }) },
              ]}
              chosen={rival}
              onChoose={(chosen) => changeDraft({ rival: chosen })}
            />
          )}
          <SeedField seed={seed} onInput={(typed) => changeDraft({ seed: typed })} />
          <Tools />
        </div>
        {reading.value && <FileNews {...reading.value} />}
      </div>
      {[0, 1].map((seat) => (
        <section key={seat} class={`sheets side-${seat}`}>
          <h2>
            {say({ en: "Player", es: "Jugador" })} {seat + 1}
          </h2>
          {sheets.slice(seat * each, (seat + 1) * each).map((sheet, index) => (
            <SheetForm key={index} sheet={sheet} place={seat * each + index} strict={strict} />
          ))}
        </section>
      ))}
      <button type="submit" class="primary floating">
        {say({ en: "Begin the match", es: "Empezar la partida" })}
      </button>
    </form>
  );
}

function Tools(): JSX.Element {
  const { rules, seed, sheets } = draft.value;
  const [asking, setAsking] = useState(false);
  const replace = (next: readonly Sheet[], news: Localized): void => {
    changeDraft({ sheets: next });
    notify(news, { label: { en: "Undo", es: "Deshacer" }, run: () => changeDraft({ sheets }) });
  };
  const drawAll = (): void =>
    replace(generateCharacters(seed.trim() || newSeed(), rules).map(sheetOf), {
      en: "Six new characters.",
      es: "Seis personajes nuevos.",
    });
  const rename = async (): Promise<void> => {
    setAsking(true);
    const named = await withOnlineNames(generateCharacters(0, rules), checks());
    setAsking(false);
    if (named.warning) return warn(named.warning);
    for (const [place, { name, nickname }] of named.characters.entries()) {
      changeSheet(place, { name, nickname });
    }
  };
  // The mark has a spreadsheet read the accents right.
  const save = (): void =>
    download("roster.csv", `\ufeff${makeRoster(sheets.map((sheet) => readSheet(sheet).fields))}`);
  return (
    <>
      <button type="button" onClick={drawAll}>
        <Icon shape={dice} />
        {say({ en: "Random characters", es: "Personajes al azar" })}
      </button>
      <FileButton onFile={takeRoster}>
        <Icon shape={SIGNS.up} />
        {say({ en: "Open or drop a roster", es: "Abrir o soltar una plantilla" })}
      </FileButton>
      <button type="button" onClick={save}>
        <Icon shape={SIGNS.down} />
        {say({ en: "Save as CSV", es: "Guardar en CSV" })}
      </button>
      <button type="button" disabled={asking} onClick={rename}>
        <Icon shape={world} />
        {say({ en: "Names from randomuser.me", es: "Nombres de randomuser.me" })}
      </button>
    </>
  );
}

function FileNews({ file, state, message }: Reading): JSX.Element {
  return (
    <div class="row">
      <p role="alert" class={state === "refused" ? "fault" : "file-news"}>
        {say(message)}
      </p>
      {state === "needs-date-order" && (
        <>
          <button type="button" onClick={() => takeRoster(file, "dmy")}>
            {say({ en: "The day", es: "El día" })}
          </button>
          <button type="button" onClick={() => takeRoster(file, "mdy")}>
            {say({ en: "The month", es: "El mes" })}
          </button>
        </>
      )}
    </div>
  );
}
