import { type KeptWorld, listWorlds } from "@tartaria/adventure-player/library";
import { Button, FileButton, Message } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { language, say } from "../shell/language.js";
import { usePageTitle } from "../shell/title.js";
import { addWorld, namesake, receiveWorld, removeWorld, revision } from "./library.js";

/** What the list is called. */
export const OTHER_WORLDS = { en: "Other worlds", es: "Otros mundos" };

/** `#/adventure/worlds`: the worlds that this browser has, and the way to add one. */
export function WorldList(): JSX.Element {
  const [worlds, setWorlds] = useState<readonly KeptWorld[]>([]);
  usePageTitle(OTHER_WORLDS);
  useEffect(() => {
    const refresh = (): void => void listWorlds().then(setWorlds);
    refresh();
    // Another tab may have changed the library.
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [revision.value]);
  return (
    <div class="page worlds">
      <div class="page-head">
        <h1>{say(OTHER_WORLDS)}</h1>
      </div>
      <NamesakeQuestion />
      <section class="panel row" data-keep-clear>
        <p>
          {say({
            en: "Has a friend sent you a world? Drop its zip here, or choose it. It stays in this browser, with saves of its own.",
            es: "¿Te han enviado un mundo? Suelta aquí su zip, o elígelo. Se queda en este navegador, con sus propias partidas.",
          })}
        </p>
        <FileButton
          accept=".zip,application/zip"
          onFile={receiveWorld}
          en="Choose a zip"
          es="Elegir un zip"
        />
      </section>
      <ul class="stack">
        <li class="panel row world">
          <h2>Tartaria</h2>
          <Button class="primary" href="#/adventure" en="Play" es="Jugar" />
        </li>
        {worlds.map((world) => (
          <li key={world.key} class="panel row world">
            <Label world={world} />
            <Button onClick={() => removeWorld(world)} en="Remove" es="Quitar" />
            <Button class="primary" href={`#/adventure/worlds/${world.key}`} en="Play" es="Jugar" />
          </li>
        ))}
      </ul>
    </div>
  );
}

function NamesakeQuestion(): JSX.Element | null {
  if (!namesake.value) return null;
  const { arrived, versions } = namesake.value;
  const { fileName } = arrived.world;
  const answer = (act?: () => Promise<void>) => (): void => {
    namesake.value = undefined;
    void act?.();
  };
  return (
    <Message subject={arrived}>
      <div class="panel stack">
        <p>
          {say({
            en: `${fileName} says that it is a version of a world that you have. If it comes from the same author, update that, and go on with your saved games.`,
            es: `${fileName} dice ser una versión de un mundo que ya tienes. Si es del mismo autor, actualízalo y sigue con tus partidas.`,
          })}
        </p>
        {versions.map((old) => (
          <div key={old.world.key} class="row world">
            <Label world={old.world} />
            <Button onClick={answer(() => addWorld(arrived, old))} en="Update" es="Actualizar" />
          </div>
        ))}
        <div class="row">
          <Button onClick={answer(() => addWorld(arrived))} en="Keep both" es="Conservar ambos" />
          <Button onClick={answer()} en="Cancel" es="Cancelar" />
        </div>
      </div>
    </Message>
  );
}

function Label({ world: { title, fileName, added } }: { readonly world: KeptWorld }): JSX.Element {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return (
    <div>
      <h2>{say(title)}</h2>
      <p class="muted">
        {fileName}, {new Date(added).toLocaleString(language.value, style)}
      </p>
    </div>
  );
}
