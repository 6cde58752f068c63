import dice from "icon:perspective-dice-six-faces-random";
import camera from "icon:photo-camera";
import {
  describeField,
  type Field as FieldKey,
  fieldName,
  raceName,
  STATS,
} from "@tartaria/combat";
import { canShow } from "@tartaria/combat-board/art";
import { newSeed } from "@tartaria/core";
import { Field, FileButton, IconButton, SIGNS } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { language, say } from "../shell/language.js";
import {
  changeSheet,
  checks,
  draft,
  drawnSheets,
  readSheet,
  replaceSheet,
  rulesOf,
  type Sheet,
} from "./draft.js";
import { takePortrait } from "./portraits.js";

interface SheetFormProps {
  readonly sheet: Sheet;
  /** Its place among all the characters. */
  readonly place: number;
  /** Whether empty fields count as wrong yet. */
  readonly strict: boolean;
}

const NOT_LOADED = {
  en: "That portrait could not be loaded, so a drawn one is shown.",
  es: "No se pudo cargar ese retrato, así que se muestra uno dibujado.",
};
const A_PATH = {
  en: "A page cannot open a portrait by its path. Upload the picture, or give its https:// address.",
  es: "Una página no puede abrir un retrato por su ruta. Sube la imagen, o da su dirección https://.",
};
const NAMES: readonly FieldKey[] = ["name", "nickname"];

/** The fields of one character. */
export function SheetForm({ sheet, place, strict }: SheetFormProps): JSX.Element {
  const { typingAddress } = draft.value;
  const rules = rulesOf();
  const [broken, setBroken] = useState<string>();
  const image = typingAddress === place ? "" : sheet.image.trim();
  const id = useId();
  const { fields, faults } = readSheet(sheet);
  const shown = [...faults].filter(([field]) => strict || sheet[field] !== "");
  const label = (field: FieldKey): string => fieldName(field, language.value);
  const bind = (field: FieldKey): object => {
    const wrong = shown.some(([faulty]) => faulty === field);
    return {
      value: sheet[field],
      "aria-invalid": wrong,
      "aria-describedby": wrong ? `${id}-${field}` : undefined,
      onInput: (event: Event) => {
        if (field === "image") draft.change({ typingAddress: place });
        changeSheet(place, { [field]: (event.target as HTMLInputElement).value });
      },
    };
  };
  const listFaults = (ofNames: boolean): JSX.Element[] =>
    shown
      .filter(([field]) => NAMES.includes(field) === ofNames)
      .map(([field, fault]) => (
        <p key={field} id={`${id}-${field}`} class="fault">
          {label(field)}: {say(fault)}
        </p>
      ));
  const redraw = (): void =>
    replaceSheet(place, drawnSheets(newSeed())[0] ?? {}, {
      en: `Character ${place + 1} is new.`,
      es: `El personaje ${place + 1} es nuevo.`,
    });
  const removePortrait = (): void =>
    replaceSheet(place, { image: "" }, { en: "Portrait removed.", es: "Retrato quitado." });
  return (
    <fieldset class="sheet panel" data-place={place}>
      <legend class="unseen">
        {say({ en: "Character", es: "Personaje" })} {place + 1}
      </legend>
      <div class="sheet-picture">
        <tartaria-portrait
          race={rules.races[sheet.race]?.portrait ?? sheet.race}
          name={sheet.name}
          armor={fields.armor}
          image={image}
          onportrait-error={() => setBroken(image)}
        />
        <IconButton
          icon={dice}
          en="Draw another character"
          es="Sacar otro personaje"
          repeats
          onClick={redraw}
        />
        {sheet.image ? (
          <IconButton
            icon={SIGNS.close}
            en="Remove the portrait"
            es="Quitar el retrato"
            onClick={removePortrait}
          />
        ) : (
          <FileButton
            accept="image/*"
            icon={camera}
            isIcon
            en="Upload a portrait"
            es="Subir un retrato"
            onFile={(file) => takePortrait(file, place)}
          />
        )}
      </div>
      <div class="sheet-names">
        {NAMES.map((field) => (
          <Field key={field} label={label(field)}>
            <input {...bind(field)} autocomplete="off" />
          </Field>
        ))}
      </div>
      {listFaults(true)}
      <div class="sheet-numbers">
        <Field label={label("race")}>
          <select {...bind("race")}>
            {[...new Set([...Object.keys(rules.races), sheet.race])].map((race) => (
              <option key={race} value={race}>
                {raceName(race, language.value, rules.races[race]?.names)}
              </option>
            ))}
          </select>
        </Field>
        <Field label={label("birthDate")}>
          {/* A browser's own date field hides what is typed until that is a whole, real date. */}
          <input
            {...bind("birthDate")}
            autocomplete="off"
            placeholder={say(describeField("birthDate", checks()))}
          />
        </Field>
        {STATS.map((stat) => (
          <Field key={stat} label={`${label(stat)} ${rules.ranges[stat].join("–")}`}>
            <input {...bind(stat)} inputMode="numeric" title={say(describeField(stat, checks()))} />
          </Field>
        ))}
        {!sheet.image.startsWith("data:") && (
          <input
            {...bind("image")}
            onBlur={() => draft.change({ typingAddress: null })}
            aria-label={label("image")}
            placeholder={say({
              en: "A portrait's web address, if you like",
              es: "Dirección web de un retrato, si quieres",
            })}
          />
        )}
      </div>
      {listFaults(false)}
      {image !== "" && (image === broken || !canShow(image)) && (
        <p class="caution" role="status">
          {say(canShow(image) ? NOT_LOADED : A_PATH)}
        </p>
      )}
    </fieldset>
  );
}
