import type { Journey } from "@tartaria/adventure";
import { summarize } from "@tartaria/app-kit/adventure";
import type { Localized } from "@tartaria/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FileButton } from "../../shell/files.js";
import { say } from "../../shell/language.js";
import type { Director } from "../director.js";
import {
  exportSlot,
  isAutosaveAlone,
  readSaveFile,
  readSlot,
  SLOTS,
  type Slot,
  slotName,
  writeSlot,
} from "../saves.js";
import { text } from "../words.js";

/** The question before another game starts to save itself. */
export const REPLACES_AUTOSAVE: Localized = {
  en: "This will replace your autosave, and it is not in any slot.",
  es: "Esto sustituirá tu autoguardado, que no está en ninguna ranura.",
};

/** The autosave and the three slots. */
export function SavesPage({ director }: { readonly director: Director }): JSX.Element {
  return (
    <>
      {SLOTS.map((slot) => (
        <SlotRow key={slot} director={director} slot={slot} />
      ))}
      <p class="faint">
        {say({
          en: "An exported file also plays in a terminal, with tartaria adventure play --load FILE, and a terminal's saves can be imported.",
          es: "Un archivo exportado también se juega en un terminal, con tartaria adventure play --load ARCHIVO, y las partidas del terminal se pueden importar.",
        })}
      </p>
    </>
  );
}

function SlotRow({
  director,
  slot,
}: {
  readonly director: Director;
  readonly slot: Slot;
}): JSX.Element {
  const [refusal, setRefusal] = useState<Localized>();
  const saved = readSlot(slot);
  const { game, damage } = saved ?? {};
  const session = director.session.value;
  const name = slotName(slot);
  const fill = (content: Journey): void => {
    const question = {
      en: `${name.en} already holds a game.`,
      es: `${name.es} ya tiene una partida.`,
    };
    director.ask(saved !== undefined, question, () => writeSlot(slot, content));
  };
  const take = async (file: File): Promise<void> => {
    const read = await readSaveFile(file);
    if (read.game) fill(read.game);
    setRefusal(read.damage);
  };
  return (
    <fieldset class="slot">
      <legend>{say(name)}</legend>
      {game && (
        <p>
          {text(game.view().place)}. <span class="faint">{say(summarize(game))}</span>
        </p>
      )}
      {damage && <p class="fault">{say(damage)}</p>}
      {refusal && (
        <p class="fault" role="alert">
          {say({ en: "Not imported.", es: "No se ha importado." })} {say(refusal)}
        </p>
      )}
      {!saved && <p class="faint">{say({ en: "Empty", es: "Vacía" })}</p>}
      <div class="choices">
        {session && !session.demo && slot !== "auto" && (
          <button type="button" onClick={() => fill(session.play.game)}>
            {say({ en: "Save", es: "Guardar" })}
          </button>
        )}
        {game && !session?.demo && (
          <button
            type="button"
            onClick={() =>
              director.ask(slot !== "auto" && isAutosaveAlone(), REPLACES_AUTOSAVE, () =>
                director.begin(game.clone()),
              )
            }
          >
            {say({ en: "Load", es: "Cargar" })}
          </button>
        )}
        {saved && (
          <button type="button" onClick={() => exportSlot(slot)}>
            {say({ en: "Export", es: "Exportar" })}
          </button>
        )}
        {slot !== "auto" && (
          <FileButton onFile={take}>{say({ en: "Import", es: "Importar" })}</FileButton>
        )}
      </div>
    </fieldset>
  );
}
