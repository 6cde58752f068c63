import type { Localized } from "@tartaria/core";
import { Button, Icon, SIGNS } from "@tartaria/element-kit";
import type { JSX } from "preact";
import type { Page } from "../director.js";
import { BINDINGS } from "../input/actions.js";
import { useDirector, useSession, useWords } from "./context.js";
import { Tally } from "./ending.js";
import { Bag, Journal, Skills } from "./hero-pages.js";
import { MapPage } from "./map-page.js";
import { Panel, Sprite } from "./parts.js";
import { NOT_STORED, SavesPage } from "./saves-page.js";
import { SettingsPage } from "./settings-page.js";

const SAVES = { en: "Saves", es: "Partidas" };
const SETTINGS = { en: "Settings", es: "Ajustes" };

function nameOf(page: Page): Localized {
  return page === "saves" ? SAVES : page === "settings" ? SETTINGS : BINDINGS[page].name;
}

/** The pages that the game waits for. */
export function Menu({ page }: { readonly page: Page }): JSX.Element {
  const director = useDirector();
  const { say } = useWords();
  const session = director.session.value;
  return (
    <Panel
      class={`sheet frame menu ${page}-page`}
      label={say(nameOf(page))}
      inert={director.question.value !== undefined}
    >
      <div class="sheet-head" data-keep-clear>
        <h1>{say(nameOf(page))}</h1>
        {session &&
          (["pause", ...director.pages] as const).map((tab) => (
            <Button
              key={tab}
              aria-label={say(nameOf(tab))}
              title={say(nameOf(tab))}
              aria-current={tab === page}
              onClick={() => director.open(tab)}
            >
              <Sprite name={`icon-${tab}`} />
            </Button>
          ))}
        <Button
          data-first={page === "map" || undefined}
          aria-label={say({ en: "Close", es: "Cerrar" })}
          onClick={() => director.open(undefined)}
        >
          <Icon shape={SIGNS.close} />
        </Button>
      </div>
      <div class="sheet-body" data-list key={page}>
        {page === "saves" && <SavesPage />}
        {page === "settings" && <SettingsPage />}
        {session && page === "pause" && <PausePage />}
        {session && page === "journal" && <Journal />}
        {session && page === "map" && <MapPage />}
        {session && page === "bag" && <Bag />}
        {session && page === "skills" && <Skills />}
      </div>
    </Panel>
  );
}

function PausePage(): JSX.Element {
  const director = useDirector();
  const { demo } = useSession();
  const { say, controlNames } = useWords();
  const { move, shoot, use } = controlNames.value;
  const { host, saves } = director;
  const { ownerDocument } = host.element;
  const fillScreen = (): void => {
    const change = ownerDocument.fullscreenElement
      ? ownerDocument.exitFullscreen()
      : host.element.requestFullscreen();
    // A browser may refuse, as it does a gamepad's press, and then nothing changes.
    change.catch(() => undefined);
  };
  return (
    <>
      <div class="pause-choices" data-keep-clear>
        <Button class="gold" onClick={() => director.open(undefined)} en="Resume" es="Seguir" />
        {(["saves", "settings"] as const).map((page) => (
          <Button key={page} onClick={() => director.open(page)} {...nameOf(page)} />
        ))}
        {ownerDocument.fullscreenEnabled && (
          <Button onClick={fillScreen} en="Full screen" es="Pantalla completa" />
        )}
        <Button onClick={() => (demo ? host.watchBot(null) : director.quit())}>
          {say({ en: "Back to the title", es: "Volver al título" })}
        </Button>
      </div>
      <Tally />
      <p class="faint">
        {say({
          en: `Walk with ${move}. Hold ${shoot} and let go to shoot: a full draw hits twice as hard. Talk, open and fish with ${use}.`,
          es: `Camina con ${move}. Mantén ${shoot} y suelta para disparar; con el arco bien tenso, la flecha hace el doble de daño. Habla, abre y pesca con ${use}.`,
        })}{" "}
        {say(
          saves.isUnstored("auto")
            ? NOT_STORED
            : { en: "The game saves itself.", es: "La partida se guarda sola." },
        )}
      </p>
    </>
  );
}
