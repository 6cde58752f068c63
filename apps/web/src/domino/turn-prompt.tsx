import bulb from "icon:light-bulb";
import { nameAction } from "@tartaria/app-kit/domino";
import type { Localized } from "@tartaria/core";
import { type LegalPlay, type Match, type Swap, sumOfEnds } from "@tartaria/domino";
import type { JSX } from "preact";
import { takeFocus } from "../shell/focus.js";
import { Icon } from "../shell/icon.js";
import { useKeys } from "../shell/keys.js";
import { say } from "../shell/language.js";
import { moveFocus } from "./rack.js";
import type { Turn } from "./turn.js";

interface TurnPromptProps {
  readonly turn: Turn;
  readonly match: Match;
}

/** What a person is asked, with the buttons that answer it. */
export function TurnPrompt({ turn, match }: TurnPromptProps): JSX.Element {
  const { view, options } = turn;
  const advice = turn.advice.value;
  const lower = (): void => {
    document.querySelector<HTMLElement>(".held[aria-pressed=true]")?.focus();
    turn.lower();
  };
  useKeys({ h: () => void turn.hint(), d: () => turn.discard(), Escape: lower });
  const choosing = options.length > (advice ? 0 : 1) && !turn.dragging.value;
  const advised = Array.isArray(advice) ? advice[0] : undefined;
  return (
    <>
      {choosing ? (
        <div
          class="plays"
          role="toolbar"
          aria-label={say({ en: "Where", es: "Dónde" })}
          onKeyDown={moveFocus}
        >
          {options.map((play, place) => {
            const isAdvised =
              advised !== undefined &&
              String(Object.values(advised)) === String(Object.values(play));
            return (
              <button
                key={String(Object.values(play))}
                ref={isAdvised || (place === 0 && !advised) ? takeFocus : undefined}
                type="button"
                class={isAdvised ? "primary" : ""}
                onClick={() => turn.play(play)}
                onPointerEnter={() => turn.aim(play)}
                onKeyUp={() => turn.aim(play)}
              >
                <PlayLabel play={play} turn={turn} match={match} />
                {isAdvised && (
                  <span class="unseen">{say({ en: ", the hint", es: ", la pista" })}</span>
                )}
              </button>
            );
          })}
        </div>
      ) : (
        <p role="status">{say(view.swap ? askToDiscard(view.swap) : askToPlay(turn))}</p>
      )}
      {view.swap && (
        <button
          type="button"
          class="primary"
          aria-disabled={!turn.canDiscard}
          onClick={() => turn.discard()}
        >
          {say({ en: "Discard", es: "Descartar" })}
        </button>
      )}
      {!choosing && (
        <button
          type="button"
          aria-keyshortcuts="H"
          title="H"
          aria-disabled={advice === "thinking"}
          onClick={({ detail }) => detail < 2 && turn.hint()}
        >
          <Icon shape={bulb} />
          {say(
            advice === "thinking"
              ? { en: "Thinking…", es: "Pensando…" }
              : { en: "Hint", es: "Pista" },
          )}
        </button>
      )}
    </>
  );
}

function PlayLabel({
  play,
  turn,
  match,
}: TurnPromptProps & { readonly play: LegalPlay }): JSX.Element {
  const { faces, points } = match.preview(play);
  const kind = turn.view.faces[play.index ?? -1]?.kind;
  const left = faces
    .slice(-4)
    .map(({ value }) => value)
    .join(" · ");
  const arm = kind === "arm" ? say({ en: " (arm)", es: " (brazo)" }) : "";
  return (
    <span>
      {say(nameAction(play))}
      {arm}
      {points > 0 && ` +${points}`}{" "}
      <small>{say({ en: `leaves ${left}`, es: `deja ${left}` })}</small>
    </span>
  );
}

function askToPlay({ view: { faces, rules } }: Turn): Localized {
  if (faces.length === 0)
    return { en: "You lead. Tap a lit tile.", es: "Sales tú. Toca una ficha iluminada." };
  if (rules.score.play === "none") {
    return {
      en: "Your move. Tap or drag a lit tile.",
      es: "Te toca. Toca o arrastra una ficha iluminada.",
    };
  }
  const sum = sumOfEnds(faces, rules);
  return { en: `Your move. The ends add up to ${sum}.`, es: `Te toca. Los extremos suman ${sum}.` };
}

function askToDiscard({ cause, required, permitted }: Swap): Localized {
  const count = required === permitted ? required : `${required}–${permitted}`;
  return cause === "redeal"
    ? { en: `A redeal: choose ${count} to give up.`, es: `Reparto: elige ${count} para soltar.` }
    : {
        en: `Nothing fits: choose ${count} to exchange.`,
        es: `No llevas: elige ${count} para cambiar.`,
      };
}
