import dice from "icon:perspective-dice-six-faces-random";
import camera from "icon:photo-camera";
import { newSeed } from "@tartaria/app-kit";
import {
  describeField,
  type Field as FieldKey,
  fieldName,
  generateCharacters,
  presets,
  raceName,
  STATS,
} from "@tartaria/combat";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Field } from "../shell/fields.js";
import { FileButton } from "../shell/files.js";
import { Icon, IconButton, SIGNS } from "../shell/icon.js";
import { language, say } from "../shell/language.js";
import { Picture } from "./card.js";
import { changeSheet, checks, draft, readSheet, type Sheet, sheetOf } from "./draft.js";
import { readPortrait } from "./upload.js";

interface SheetFormProps {
  readonly sheet: Sheet;
  /** Its place among all the characters. */
  readonly place: number;
  /** Whether empty fields count as wrong yet. */
  readonly strict: boolean;
}

/** The fields of one character. */
export function SheetForm({ sheet, place, strict }: SheetFormProps): JSX.Element {
  const { rules } = draft.value;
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
      // An address is fetched as soon as it is taken, so it is taken only when whole.
      [field === "image" ? "onChange" : "onInput"]: (event: Event) =>
        changeSheet(place, { [field]: (event.target as HTMLInputElement).value }),
    };
  };
  const redraw = (): void =>
    changeSheet(place, sheetOf(generateCharacters(newSeed(), rules)[0] ?? {}));
  return (
    <fieldset class="sheet panel">
      <legend class="unseen">
        {say({ en: "Character", es: "Personaje" })} {place + 1}
      </legend>
      <div class="sheet-picture">
        <Picture
          race={sheet.race}
          name={sheet.name}
          armor={fields.armor ?? 1}
          image={sheet.image}
        />
        <IconButton
          shape={dice}
          label={say({ en: "Draw another character", es: "Sacar otro personaje" })}
          onClick={redraw}
        />
        {sheet.image ? (
          <IconButton
            shape={SIGNS.close}
            label={say({ en: "Remove the portrait", es: "Quitar el retrato" })}
            onClick={() => changeSheet(place, { image: "" })}
          />
        ) : (
          <FileButton
            accept="image/*"
            label={say({ en: "Upload a portrait", es: "Subir un retrato" })}
            onFile={async (file) => changeSheet(place, { image: await readPortrait(file) })}
          >
            <Icon shape={camera} />
          </FileButton>
        )}
      </div>
      <div class="sheet-names">
        {(["name", "nickname"] as const).map((field) => (
          <Field key={field} label={label(field)}>
            <input {...bind(field)} autocomplete="off" />
          </Field>
        ))}
      </div>
      <div class="sheet-numbers">
        <Field label={label("race")}>
          <select {...bind("race")}>
            {[...new Set([...Object.keys(presets[rules].races), sheet.race])].map((race) => (
              <option key={race} value={race}>
                {raceName(race, language.value)}
              </option>
            ))}
          </select>
        </Field>
        <Field label={label("birthDate")}>
          <input {...bind("birthDate")} type="date" />
        </Field>
        {STATS.map((stat) => (
          <Field key={stat} label={`${label(stat)} ${presets[rules].ranges[stat].join("–")}`}>
            <input {...bind(stat)} inputMode="numeric" title={say(describeField(stat, checks()))} />
          </Field>
        ))}
        {!sheet.image.startsWith("data:") && (
          <input
            {...bind("image")}
            aria-label={label("image")}
            placeholder={say({
              en: "A portrait's web address, if you like",
              es: "Dirección web de un retrato, si quieres",
            })}
          />
        )}
        {shown.map(([field, fault]) => (
          <p key={field} id={`${id}-${field}`} class="fault">
            {label(field)}: {say(fault)}
          </p>
        ))}
      </div>
    </fieldset>
  );
}
