import type { Command } from "@tartaria/adventure";
import { explainRefusal } from "@tartaria/adventure/front-end";
import type { Localized } from "@tartaria/core";
import { useInView } from "@tartaria/element-kit";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useSession, useWords } from "./context.js";
import { Sprite } from "./parts.js";

const BOT_IS_PLAYING: Localized = { en: "The bot is playing.", es: "Está jugando el bot." };

interface EntryProps {
  /** What pressing it asks for, of the item or the skill that it shows. */
  readonly command: Command;
  readonly note?: ComponentChildren;
  readonly marked?: boolean;
}

/** An item or a skill in a list. If a press is refused, the reason takes its description's place. */
export function Entry({ command, note, marked }: EntryProps): JSX.Element {
  const { play, demo } = useSession();
  const { say, text } = useWords();
  const [refusal, setRefusal] = useState<Localized>();
  const entry = useInView<HTMLButtonElement>(refusal);
  const kind = command.type === "learn" ? "skill" : "item";
  const name = `${kind}.${command.id}`;
  const isAllowed = !demo && play.game.allows(command);
  const choose = (): void => {
    if (isAllowed) play.give(command);
    else setRefusal(demo ? BOT_IS_PLAYING : explainRefusal(play.game, command, text));
  };
  const reason = isAllowed ? undefined : refusal;
  return (
    <button
      ref={reason ? entry : undefined}
      type="button"
      class={marked ? "entry marked" : "entry"}
      aria-disabled={!isAllowed}
      onClick={choose}
      onBlur={() => setRefusal(undefined)}
    >
      <Sprite name={`${kind}-${command.id}`} />
      <span>
        <b>{text(name)}</b>
        <small class={reason && "refusal"} aria-live="polite">
          {reason ? say(reason) : text(`${name}.about`)}
        </small>
      </span>
      <em>{note}</em>
    </button>
  );
}
