import { Button } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useSession, useWords } from "./context.js";
import { Key, Panel, Sprite } from "./parts.js";

/** The line being said, and what can be answered. */
export function Dialogue(): JSX.Element | null {
  const { play, demo } = useSession();
  const { say, text } = useWords();
  const { talk } = play.shown.value;
  if (!talk || play.interlude.value) return null;
  const words = text(talk.text);
  const typed = Math.floor(play.typed.value);
  const name = talk.speaker && text(`person.${talk.speaker}`);
  const background = play.game.world.content.presentation?.portraits?.[talk.speaker ?? ""];
  const asking = talk.answers.length > 0 && play.isAnswerable;
  return (
    <Panel
      class={name ? "dialogue" : "dialogue narration"}
      label={name ?? say({ en: "Story", es: "Historia" })}
      inert={demo !== undefined}
    >
      {!asking && (
        <button
          type="button"
          class="proceed"
          data-repeats
          aria-label={say({ en: "Go on", es: "Seguir" })}
          onClick={() => play.proceed()}
        />
      )}
      <div class="speech frame" data-keep-clear>
        {name && (
          <>
            <span class="portrait" style={{ background }}>
              <Sprite name={`person-${talk.speaker}`} />
            </span>
            <b>{name}</b>
          </>
        )}
        <p class="unseen" aria-live="polite">
          {words}
        </p>
        <p aria-hidden="true">
          {words.slice(0, typed)}
          <span class="untyped">{words.slice(typed)}</span>
        </p>
        {talk.answers.length === 0 && !play.isTyping && !demo && (
          <span class="more" aria-hidden="true">
            <Key action="use" />
            <Sprite name="goal" />
          </span>
        )}
      </div>
      {asking && (
        <div class="answers" key={talk.text} data-keep-clear>
          {talk.answers.map(({ id, text: key }) => (
            <Button key={id} onClick={() => play.give({ type: "answer", id })}>
              {text(key)}
            </Button>
          ))}
        </div>
      )}
    </Panel>
  );
}
