import dice from "icon:perspective-dice-six-faces-random";
import world from "icon:world";
import {
  type Character,
  generateCharacters,
  hasChoices,
  makeRoster,
  type PresetName,
  withOnlineNames,
} from "@tartaria/combat";
import { RIVALS } from "@tartaria/combat/game";
import type { Localized } from "@tartaria/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FriendsLink } from "../online/friends-link.js";
import { Options, SeedField } from "../shell/fields.js";
import { download, FileButton } from "../shell/files.js";
import { Form } from "../shell/form.js";
import { Icon, SIGNS } from "../shell/icon.js";
import { bringIntoView } from "../shell/in-view.js";
import { say } from "../shell/language.js";
import { warn } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { UndoButtons } from "../shell/undo.js";
import {
  changeDraw,
  checks,
  type Draft,
  differsFromSeed,
  draft,
  drawSheets,
  history,
  readCharacters,
  readSheet,
  replaceSheets,
  rulesOf,
  sheetsInUse,
} from "./draft.js";
import { beginMatch, type Rival } from "./game.js";
import { awaitsOtherRules, reading, takeRoster } from "./roster-file.js";
import { RosterNews } from "./roster-news.js";
import { takeRules } from "./rules-file.js";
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
  conquest: {
    name: { en: "Conquest", es: "Conquista" },
    about: {
      en: "Draft your cards, and spend secret rolls to strike and parry.",
      es: "Recluta tus cartas y gasta tiradas secretas en atacar y parar.",
    },
  },
};

/** `#/combat/new`: the rules, and characters from chance, a form or a file. */
export function SetupForm(): JSX.Element {
  const { rulesFile, rival, seed } = draft.value;
  const [rules, sheets] = [rulesOf(), sheetsInUse()];
  const [strict, setStrict] = useState(false);
  const begin = (): void => {
    const characters = readCharacters();
    if (!characters) {
      setStrict(true);
      setTimeout(showFirstMistake);
      return;
    }
    beginMatch({ rules, seed: seed.trim(), characters }, rival);
    reading.value = undefined;
    go("combat");
  };
  const chooseRules = (chosen: Draft["rules"]): void => {
    // The file may have been refused for a race that these rules have.
    const refused = awaitsOtherRules();
    changeDraw({ rules: chosen });
    if (refused) void takeRoster(refused.file, refused.answers);
  };
  const onlineRules = draft.value.rules === "file" ? rules : draft.value.rules;
  const each = rules.draft ? sheets.length : rules.cardsPerPlayer;
  const player = say({ en: "Player", es: "Jugador" });
  const headings = rules.draft
    ? [say({ en: "The characters to draft", es: "Los personajes por reclutar" })]
    : [`${player} 1`, `${player} 2`];
  const ruleOptions = Object.entries(RULES).map(([value, { name, about }]) => ({
    value: value as Draft["rules"],
    name: say(name),
    about: say(about),
  }));
  if (rulesFile) {
    const name = say({ en: "Your own", es: "Las tuyas" });
    ruleOptions.push({ value: "file", name, about: rulesFile.name });
  }
  return (
    <Form action={say({ en: "Begin the match", es: "Empezar la partida" })} onAction={begin}>
      <div class="panel stack">
        <Options
          legend={say({ en: "Rules", es: "Reglas" })}
          options={ruleOptions}
          chosen={draft.value.rules}
          onChoose={chooseRules}
        />
        <div class="row setup-tools">
          {hasChoices(rules) && (
            <Options<Rival>
              legend={say({ en: "Against", es: "Contra" })}
              options={RIVALS.map(({ kind, name }) => ({ value: kind, name: say(name) }))}
              chosen={rival}
              onChoose={(chosen) => draft.change({ rival: chosen })}
            />
          )}
          {hasChoices(rules) && (
            <FriendsLink plan={{ game: "combat", settings: { rules: onlineRules }, seats: 2 }} />
          )}
          <SeedField seed={seed} onInput={(typed) => changeDraw({ seed: typed })} />
          <Tools />
        </div>
        {differsFromSeed() && (
          <p class="muted">
            {say({
              en: "The seed decides the fights of the characters below. For the seed's own, press “Random characters”.",
              es: "La semilla decide los combates de los personajes de abajo. Para sacar los suyos, pulsa «Personajes al azar».",
            })}
          </p>
        )}
        {reading.value && <RosterNews reading={reading.value} />}
      </div>
      {headings.map((heading, seat) => (
        <section key={seat} class={`sheets side-${seat}`}>
          <h2>{heading}</h2>
          {sheets.slice(seat * each, (seat + 1) * each).map((sheet, index) => (
            <SheetForm key={index} sheet={sheet} place={seat * each + index} strict={strict} />
          ))}
        </section>
      ))}
    </Form>
  );
}

function showFirstMistake(): void {
  const field = document.querySelector<HTMLElement>("[aria-invalid=true]");
  field?.focus();
  bringIntoView(document.getElementById(field?.getAttribute("aria-describedby") ?? ""));
}

function Tools(): JSX.Element {
  const [rules, sheets] = [rulesOf(), sheetsInUse()];
  const [asking, setAsking] = useState(false);
  const rename = async (): Promise<void> => {
    setAsking(true);
    const { characters, warning } = await withOnlineNames(generateCharacters(0, rules), {
      ...checks(),
      fetch,
    });
    setAsking(false);
    if (warning) return warn(warning);
    // The form as it is now, since the player may have typed while the names were on their way.
    const renamed = draft.value.sheets.map((sheet, place) => {
      const { name, nickname } = characters[place] ?? sheet;
      return { ...sheet, name, nickname };
    });
    replaceSheets(renamed, { en: "New names.", es: "Nombres nuevos." });
  };
  const save = (): void => {
    // A field with a mistake is saved as it was typed.
    const rows = sheets.map((sheet) => ({ ...sheet, ...readSheet(sheet).fields }) as Character);
    // The mark has a spreadsheet read the accents right.
    download("roster.csv", `\ufeff${makeRoster(rows)}`);
  };
  return (
    <>
      <button type="button" data-repeats onClick={drawSheets}>
        <Icon shape={dice} />
        {say({ en: "Random characters", es: "Personajes al azar" })}
      </button>
      <UndoButtons history={history} />
      <FileButton onFile={takeRoster}>
        <Icon shape={SIGNS.up} />
        {say({ en: "Open or drop a roster", es: "Abrir o soltar una plantilla" })}
      </FileButton>
      <FileButton onFile={takeRules}>
        <Icon shape={SIGNS.up} />
        {say({ en: "Open a rules file", es: "Abrir un archivo de reglas" })}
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
