import { summarize } from "@tartaria/adventure/front-end";
import { createRecord } from "@tartaria/log-store";
import { notices } from "../shell/notices.js";
import "@tartaria/adventure-player";
import type { AdventureElement, AdventureEventMap } from "@tartaria/adventure-player";
import type { ZippedWorld } from "@tartaria/adventure-player/library";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { FileDrop } from "../shell/files.js";
import { say } from "../shell/language.js";
import { saveToLog } from "../shell/log.js";
import { askToPersist } from "../shell/persistence.js";
import { go } from "../shell/router.js";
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
  return (
    <>
      <tartaria-adventure
        ref={element}
        fullpage
        world={other?.zip}
        saves={other?.world.key}
        exit={say(OTHER_WORLDS)}
        demo={mode === "demo" ? seed : null}
        onadventure-exit={() => go("adventure/worlds")}
        onadventure-demo={({ detail }) => go(detail.seed ? `${path}/demo/${detail.seed}` : path)}
        onadventure-notice={showNotice}
        onadventure-quit={askToPersist}
        onadventure-save={({ detail }) => {
          if (detail.slot !== "auto") void askToPersist();
          if (other) void restoreWorld(other);
        }}
        onadventure-event={({ detail }) => detail.event.type === "quest-done" && askToPersist()}
        onadventure-ending={({ detail: { game, journal } }) => {
          const summary = say(summarize(game));
          // Another world could fill the log, by ending over and over.
          if (!other) void saveToLog(createRecord({ game: "adventure", summary, text: journal }));
        }}
      />
      <FileDrop kind="save" onFile={(file) => element.current?.openSave(file)} />
    </>
  );
}

function showNotice(event: AdventureEventMap["adventure-notice"]): void {
  // The site's notices are not seen while the game fills the screen.
  if (document.fullscreenElement) return;
  event.preventDefault();
  notices.show(event.detail);
}
