import { Button, IconButton, SIGNS, useKeys } from "@tartaria/element-kit";
import type { Playback } from "@tartaria/session";
import type { JSX } from "preact";
import { figure, say } from "../shell/language.js";
import { changeSpeed, speed } from "./hooks.js";
import "./playback.css";

interface TransportProps<Event> {
  readonly playback: Playback<Event>;
  /** Whether it shows a game that is past, in which one can go back. */
  readonly rewinds?: boolean;
}

/** Pause, step, speed and skip. */
export function Transport<Event>({ playback, rewinds }: TransportProps<Event>): JSX.Element {
  const [paused, atRest] = [playback.paused.value, playback.atRest.value];
  useKeys({
    " ": () => playback.togglePause(),
    ArrowRight: atRest ? undefined : () => playback.step(),
    ArrowLeft: rewinds ? () => playback.back() : undefined,
  });
  return (
    <div class={paused && !atRest ? "transport paused" : "transport"} data-keep-clear data-repeats>
      {rewinds && (
        <IconButton
          icon={SIGNS.back}
          en="Step back"
          es="Un paso atrás"
          onClick={() => playback.back()}
        />
      )}
      <IconButton
        icon={paused ? SIGNS.play : SIGNS.pause}
        {...(paused ? { en: "Resume", es: "Seguir" } : { en: "Pause", es: "Pausa" })}
        disabled={atRest}
        onClick={() => playback.togglePause()}
      />
      <IconButton
        icon={SIGNS.step}
        en="Step"
        es="Un paso"
        disabled={atRest}
        onClick={() => playback.step()}
      />
      <IconButton
        icon={SIGNS.skip}
        en="Skip ahead"
        es="Saltar adelante"
        disabled={atRest}
        onClick={() => playback.skip()}
      />
      <Button class="speed" onClick={changeSpeed}>
        <span class="unseen">{say({ en: "Speed ", es: "Velocidad " })}</span>
        {figure(speed.value, 1)}×
      </Button>
      {rewinds && (
        <input
          type="range"
          aria-label={say({ en: "Place in the game", es: "Momento de la partida" })}
          min={1}
          max={playback.events.value.length}
          value={playback.shown.value}
          onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
          onKeyDown={(event) => {
            // One event back may be no step at all, which would leave the slider stuck.
            if (event.key !== "ArrowLeft" && event.key !== "ArrowDown") return;
            event.preventDefault();
            playback.back();
          }}
        />
      )}
    </div>
  );
}
