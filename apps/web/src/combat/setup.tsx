import dice from "icon:perspective-dice-six-faces-random";
import world from "icon:world";
import {
  type Character,
  generateCharacters,
  hasChoices,
  makeRoster,
  withOnlineNames,
} from "@tartaria/combat";
import { RIVALS } from "@tartaria/combat/game";
import { Button, bringIntoView, download, FileButton, Options, SIGNS } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FriendsLink } from "../online/friends-link.js";
import { Form } from "../shell/form.js";
import { say } from "../shell/language.js";
import { SeedField } from "../shell/match-fields.js";
import { notices } from "../shell/notices.js";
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
import { beginMatch } from "./game.js";
import { awaitsOtherRules, reading, takeRoster } from "./roster-file.js";
import { RosterNews } from "./roster-news.js";
import { takeRules } from "./rules-file.js";
import { SheetForm } from "./sheet-form.js";
import { RULES } from "./words.js";
import "./setup.css";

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
  const presets = Object.entries(RULES).map(
    ([value, { name, about }]) => [value as Draft["rules"], name, about] as const,
  );
  const own = rulesFile
    ? [["file", { en: "Your own", es: "Las tuyas" }, rulesFile.name] as const]
    : [];
  return (
    <Form action={say({ en: "Begin the match", es: "Empezar la partida" })} onAction={begin}>
      <div class="panel stack">
        <Options
          label={{ en: "Rules", es: "Reglas" }}
          options={[...presets, ...own]}
          chosen={draft.value.rules}
          onChoose={chooseRules}
        />
        <div class="row setup-tools">
          {hasChoices(rules) && (
            <Options
              label={{ en: "Against", es: "Contra" }}
              options={RIVALS.map(({ kind, name }) => [kind, name])}
              chosen={rival}
              onChoose={(chosen) => draft.change({ rival: chosen })}
            />
          )}
          {hasChoices(rules) && (
            <FriendsLink plan={{ game: "combat", settings: { rules: onlineRules }, seats: 2 }} />
          )}
          <SeedField value={seed} onText={(typed) => changeDraw({ seed: typed })} />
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
    if (warning) return notices.warn(warning);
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
      <Button icon={dice} data-repeats onClick={drawSheets}>
        {say({ en: "Random characters", es: "Personajes al azar" })}
      </Button>
      <UndoButtons history={history} />
      <FileButton
        onFile={takeRoster}
        icon={SIGNS.up}
        en="Open or drop a roster"
        es="Abrir o soltar una plantilla"
      />
      <FileButton
        onFile={takeRules}
        icon={SIGNS.up}
        en="Open a rules file"
        es="Abrir un archivo de reglas"
      />
      <Button icon={SIGNS.down} onClick={save} en="Save as CSV" es="Guardar en CSV" />
      <Button icon={world} disabled={asking} onClick={rename}>
        {say({ en: "Names from randomuser.me", es: "Nombres de randomuser.me" })}
      </Button>
    </>
  );
}
