import { type SavedGame, summarize } from "@tartaria/adventure/front-end";
import type { Localized } from "@tartaria/core";
import { Button, EVICTION_WARNING, FileButton, Message } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { REPLACES_AUTOSAVE } from "../director.js";
import { SLOTS, type Slot, slotName } from "../storage/slots.js";
import { useDirector, useWords } from "./context.js";

/** What is said of a game that the browser would not store. */
export const NOT_STORED: Localized = {
  en: "Not saved: the browser's storage is full or blocked. Export the game before you close or reload this tab.",
  es: "Sin guardar: el almacenamiento está lleno o bloqueado. Exporta la partida antes de cerrar o recargar.",
};
const WHAT_TO_DO: Localized = {
  en: "It cannot be played, and is kept as it is. You can export it, load another game, or start a new one.",
  es: "No se puede jugar, y se conserva tal cual. Puedes exportarla, cargar otra partida o empezar una nueva.",
};

/** The autosave, the game that it last replaced, and the three slots. */
export function SavesPage(): JSX.Element {
  const { say } = useWords();
  const { saves } = useDirector();
  const [isPersistent, setPersistent] = useState(true);
  const world = saves.world.content.id === "tartaria" ? "" : " --world ZIP";
  const used = SLOTS.filter((slot) => saves.has(slot));
  useEffect(() => {
    // Only a secure context has `navigator.storage`.
    Promise.resolve(navigator.storage?.persisted?.() ?? false).then(setPersistent, () => undefined);
  });
  return (
    <>
      {SLOTS.filter((slot) => slot !== "previous" || used.includes(slot)).map((slot) => (
        <SlotRow key={slot} slot={slot} />
      ))}
      {used.length > 0 && !isPersistent && <p class="faint">{say(EVICTION_WARNING)}</p>}
      <p class="faint">
        {say({
          en: `An exported file also plays in a terminal, with tartaria adventure play${world} --load FILE, and a terminal's saves can be imported.`,
          es: `Un archivo exportado también se juega en un terminal, con tartaria adventure play${world} --load ARCHIVO, y las partidas del terminal se pueden importar.`,
        })}
      </p>
    </>
  );
}

function SlotRow({ slot }: { readonly slot: Slot }): JSX.Element {
  const director = useDirector();
  const { say, text } = useWords();
  const [refusal, setRefusal] = useState<Localized>();
  const [written, setWritten] = useState<SavedGame>();
  const { saves, host } = director;
  const saved = saves.read(slot);
  const { game, damage } = saved ?? {};
  const { playing } = director;
  const isOwn = slot !== "auto" && slot !== "previous";
  const name = slotName(slot);
  const write = (content: SavedGame): void => {
    const undo = saves.write(slot, content);
    setWritten(content);
    setRefusal(undefined);
    director.tellOfSave(slot);
    if (!saved || saves.isUnstored(slot)) return;
    host.notices.offerUndo(
      { en: `${name.en} was replaced.`, es: `Se ha sustituido la ${name.es}.` },
      () => {
        undo();
        setWritten(undefined);
      },
    );
  };
  const fill = (content: SavedGame): void => {
    const question = {
      en: `${name.en} already holds a game.`,
      es: `${name.es} ya tiene una partida.`,
    };
    director.ask(saved !== undefined, question, () => write(content));
  };
  const take = async (file: File): Promise<void> => {
    const read = await saves.readFile(file);
    if (read.game) fill(read);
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
      {damage && (
        <p>
          <span class="fault">{say(damage)}</span>
          <br />
          <span class="faint">{say(WHAT_TO_DO)}</span>
        </p>
      )}
      {!saved && <p class="faint">{say({ en: "Empty", es: "Vacía" })}</p>}
      <div class="choices">
        {playing && isOwn && <Button onClick={() => fill(playing)} en="Save" es="Guardar" />}
        {saved?.game && !director.session.value?.demo && (
          <Button
            onClick={() =>
              director.ask(slot !== "auto" && saves.isAutosaveAlone(), REPLACES_AUTOSAVE, () =>
                director.begin(saved),
              )
            }
          >
            {say({ en: "Load", es: "Cargar" })}
          </Button>
        )}
        {saved && <Button onClick={() => saves.export(slot)} en="Export" es="Exportar" />}
        {isOwn && <FileButton onFile={take} en="Import" es="Importar" />}
      </div>
      {saves.isUnstored(slot) ? (
        <Message subject={written} problem>
          {say(NOT_STORED)}
        </Message>
      ) : (
        written && <Message subject={written}>{say({ en: "Saved.", es: "Guardada." })}</Message>
      )}
      {refusal && (
        <Message subject={refusal} problem>
          {say({ en: "Not imported.", es: "No se ha importado." })} {say(refusal)}
        </Message>
      )}
    </fieldset>
  );
}
