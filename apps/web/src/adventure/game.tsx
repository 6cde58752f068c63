import { summarize } from "@tartaria/adventure/front-end";
import { createRecord } from "@tartaria/log-store";
import "@tartaria/adventure-player";
import type {
  AdventureElement,
  AdventureEventMap,
  AdventureListeners,
} from "@tartaria/adventure-player";
import type { ZippedWorld } from "@tartaria/adventure-player/library";
import { h, type JSX } from "preact";
import { useRef } from "preact/hooks";
import { FileDrop } from "../shell/files.js";
import { language, say } from "../shell/language.js";
import { saveToLog } from "../shell/log.js";
import { notify, warn } from "../shell/notices.js";
import { askToPersist } from "../shell/persistence.js";
import { go } from "../shell/router.js";
import { offerUndo } from "../shell/undo.js";
import { restoreWorld } from "./library.js";
import { OTHER_WORLDS } from "./world-list.js";

interface GameProps {
  /** The world to play, if not the built-in one. */
  readonly other?: ZippedWorld;
  /** The rest of the route: `demo/SEED` has the bot play. */
  readonly rest: readonly string[];
}

/** The player's element, joined to the site's routes, notices and log. */
export function Game({ other, rest: [mode, seed = "demo"] }: GameProps): JSX.Element {
  const element = useRef<AdventureElement>(null);
  const path = other ? `adventure/worlds/${other.world.key}` : "adventure";
  const listeners: AdventureListeners = {
    "onadventure-exit": () => go("adventure/worlds"),
    "onadventure-demo": ({ detail }) => go(detail.seed ? `${path}/demo/${detail.seed}` : path),
    "onadventure-notice": showNotice,
    "onadventure-quit": () => void askToPersist(),
    "onadventure-save": ({ detail }) => {
      if (detail.slot !== "auto") void askToPersist();
      if (other) void restoreWorld(other);
    },
    "onadventure-event": ({ detail }) => {
      if (detail.event.type === "quest-done") void askToPersist();
    },
    "onadventure-ending": ({ detail: { game, journal } }) => {
      const summary = say(summarize(game));
      // Another world could fill the log, by ending over and over.
      if (!other) void saveToLog(createRecord({ game: "adventure", summary, text: journal }));
    },
  };
  const player = h("tartaria-adventure", {
    ref: element,
    fullpage: true,
    world: other?.zip,
    saves: other?.world.key,
    exit: say(OTHER_WORLDS),
    lang: language.value,
    demo: mode === "demo" ? seed : null,
    ...listeners,
  });
  return (
    <>
      {player}
      <FileDrop kind="save" onFile={(file) => element.current?.openSave(file)} />
    </>
  );
}

function showNotice(event: AdventureEventMap["adventure-notice"]): void {
  // The site's notices are not seen while the game fills the screen.
  if (document.fullscreenElement) return;
  event.preventDefault();
  const { text, problem, undo } = event.detail;
  if (problem) warn(text);
  else if (undo) offerUndo(text, undo);
  else notify(text);
}
