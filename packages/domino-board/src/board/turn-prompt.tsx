import type { Localized } from "@tartaria/core";
import {
  actionName,
  facesOpenTo,
  hasBranches,
  type LegalPlay,
  sumOfEnds,
  tileName,
} from "@tartaria/domino";
import { Button, useAttention, useKeys, useWords } from "@tartaria/element-kit";
import type { JSX } from "preact";
import type { Discards, PendingMove } from "./pending-move.js";
import { moveFocus } from "./rack.js";
import { type Scene, useScene } from "./scene.js";

const BULB =
  "M256 24a160 160 0 0196 288c-16 14-24 32-24 56H184c0-24-8-42-24-56a160 160 0 0196-288zM184 392h144v40H184zm24 60h96v12l-28 28h-40l-28-28z";

/** What a person is asked, with the buttons that answer it. */
export function TurnPrompt({ move }: { move: PendingMove }): JSX.Element {
  const scene = useScene();
  const { discards, options } = move;
  const { say } = useWords();
  const { root, takeFocus } = useAttention();
  const advice = move.advice.value;
  const lower = (): void => {
    root.querySelector<HTMLElement>(".held[aria-pressed=true]")?.focus();
    move.lower();
  };
  useKeys({ h: () => void move.hint(), d: () => move.discard(), Escape: lower });
  const choosing = options.length > (advice ? 0 : 1) && !move.dragging.value;
  const hint = typeof advice === "object" ? advice : undefined;
  const advised = hint?.move[0];
  const showsHint = options.some((play) => JSON.stringify(play) === JSON.stringify(advised));
  return (
    <>
      {hint && choosing && showsHint && (
        <p class="reason" role="status">
          {hint.reasons.map(({ text }) => say(text)).join(" ")}
        </p>
      )}
      {choosing ? (
        <div
          class="plays"
          role="toolbar"
          aria-label={say({ en: "Where", es: "Dónde" })}
          onKeyDown={moveFocus}
        >
          {options.map((play, place) => {
            const isAdvised = JSON.stringify(advised) === JSON.stringify(play);
            return (
              <button
                key={JSON.stringify(play)}
                ref={isAdvised || (place === 0 && !advised) ? takeFocus : undefined}
                type="button"
                class={isAdvised ? "primary" : ""}
                onClick={() => move.play(play)}
                onPointerEnter={() => move.aim(play)}
                onKeyUp={() => move.aim(play)}
              >
                <PlayLabel play={play} />
                {isAdvised && (
                  <span class="unseen">{say({ en: ", the hint", es: ", la pista" })}</span>
                )}
              </button>
            );
          })}
        </div>
      ) : (
        <p role="status">{say(discards ? askToDiscard(discards) : askToPlay(move, scene))}</p>
      )}
      {discards && (
        <Button class="primary" aria-disabled={!move.canDiscard} onClick={() => move.discard()}>
          {say({ en: "Discard", es: "Descartar" })}
        </Button>
      )}
      {!choosing && move.question.advise && (
        <Button
          icon={BULB}
          aria-keyshortcuts="H"
          title="H"
          aria-disabled={advice === "thinking"}
          onClick={() => move.hint()}
        >
          {say(
            advice === "thinking"
              ? { en: "Thinking…", es: "Pensando…" }
              : { en: "Hint", es: "Pista" },
          )}
        </Button>
      )}
    </>
  );
}

function PlayLabel({ play }: { play: LegalPlay }): JSX.Element {
  const scene = useScene();
  const { state, move, previews } = scene;
  const { say, percent, language } = useWords();
  const preview = previews?.find((one) => JSON.stringify(one.play) === JSON.stringify(play));
  const { faces = [], points = 0, withheld } = preview ?? {};
  const chance = move?.chanceOf(play);
  // Where the table branches, only the ends of the tile itself change.
  const told = hasBranches(state) ? faces.filter(({ on }) => on === state.table.length) : faces;
  const values = told.slice(-4).map(({ value }) => value);
  const left = values.join(" · ");
  const notes = [
    preview && { en: `leaves ${left}`, es: `deja ${left}` },
    withheld !== undefined && { en: "passes the target", es: "se pasa de la meta" },
    chance !== undefined && { en: `wins ${percent(chance)}`, es: `gana el ${percent(chance)}` },
  ];
  return (
    <span>
      {nameTrain(play, scene)?.[language] ?? actionName(play, language, state.faces)}
      {points > 0 && ` +${points}`}{" "}
      <small>{notes.flatMap((note) => (note ? say(note) : [])).join(", ")}</small>
    </span>
  );
}

// The tile is raised in the rack, so the train's name is enough.
function nameTrain({ index }: LegalPlay, { state, bottom }: Scene): Localized | undefined {
  const owner = state.faces[index ?? -1]?.owner;
  if (owner === null) return { en: "Shared", es: "Común" };
  if (owner === bottom) return { en: "Yours", es: "El tuyo" };
  const name = state.players[owner ?? -1];
  return name === undefined ? undefined : { en: name, es: name };
}

function askToPlay(
  { misfit, chosenFace }: PendingMove,
  { state, bottom, rules }: Scene,
): Localized {
  const { faces } = state;
  if (misfit.value) {
    const tile = tileName(misfit.value);
    return {
      en: `${tile} cannot be played now. Tap a lit tile.`,
      es: `Ahora no puedes jugar ${tile}. Toca una ficha iluminada.`,
    };
  }
  const chosen = faces[chosenFace.value ?? -1]?.value;
  if (chosen !== undefined) {
    return {
      en: `Which tile goes on the ${chosen}? Tap a lit one.`,
      es: `¿Qué ficha pones en el ${chosen}? Toca una iluminada.`,
    };
  }
  if (chosenFace.value !== undefined) {
    return {
      en: "Which tile do you lead? Tap a lit one.",
      es: "¿Con qué ficha sales? Toca una iluminada.",
    };
  }
  if (faces.length === 0)
    return { en: "You lead. Tap a lit tile.", es: "Sales tú. Toca una ficha iluminada." };
  const open = facesOpenTo(faces, bottom);
  const owed = open.find(({ duty }) => duty)?.value;
  if (owed !== undefined) {
    return {
      en: `Your move. The double ${owed} must be covered.`,
      es: `Te toca. Hay que cubrir el doble ${owed}.`,
    };
  }
  if (open.some(({ starting }) => starting)) {
    return {
      en: "Your first turn: lay a chain on your own train.",
      es: "Tu primer turno: encadena fichas en tu tren.",
    };
  }
  if (!rules || rules.score.play === "none") {
    return {
      en: "Your move. Tap or drag a lit tile.",
      es: "Te toca. Toca o arrastra una ficha iluminada.",
    };
  }
  const sum = sumOfEnds(faces, rules);
  return { en: `Your move. The ends add up to ${sum}.`, es: `Te toca. Los extremos suman ${sum}.` };
}

function askToDiscard({ cause, least, most }: Discards): Localized {
  const count = least === most ? least : `${least}–${most}`;
  if (!cause) return { en: `Choose ${count} to give up.`, es: `Elige ${count} para soltar.` };
  return cause === "redeal"
    ? { en: `A redeal: choose ${count} to give up.`, es: `Reparto: elige ${count} para soltar.` }
    : {
        en: `Nothing fits: choose ${count} to exchange.`,
        es: `No llevas: elige ${count} para cambiar.`,
      };
}
