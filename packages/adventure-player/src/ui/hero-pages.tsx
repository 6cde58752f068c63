// The pages about the hero: what he has to do, what he carries, and what he knows.

import { describeStep, listFriends } from "@tartaria/adventure/front-end";
import { Button } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useSession, useWords } from "./context.js";
import { Entry } from "./entry.js";
import { Sprite } from "./parts.js";

const FOLLOW = { en: "Follow", es: "Seguir" };
const FOLLOWING = { en: "Following", es: "Siguiendo" };

/** The quests, of which one is followed, the friendships, and the secrets found. */
export function Journal(): JSX.Element {
  const { play } = useSession();
  const { say, text } = useWords();
  const { quests } = play.shown.value;
  const { secrets } = play.game.state;
  const follow = (id: string): void => {
    play.chosenQuest.value = id;
  };
  return (
    <>
      {quests
        .toSorted((one, other) => Number(!one.stage) - Number(!other.stage))
        .map((quest) => {
          const { id, stage } = quest;
          const followed = id === play.quest?.id;
          return (
            <Button
              key={id}
              class={followed ? "entry marked" : "entry"}
              aria-disabled={!stage}
              onClick={stage ? () => follow(id) : undefined}
            >
              <Sprite name={followed ? "goal" : stage ? "icon-journal" : "icon-skills"} />
              <span>
                <b>{text(`quest.${id}`)}</b>
                <small>
                  {stage ? describeStep(quest, text) : say({ en: "Done.", es: "Cumplida." })}
                </small>
              </span>
              <em>{stage && say(followed ? FOLLOWING : FOLLOW)}</em>
            </Button>
          );
        })}
      <p class="faint">
        {say({
          en: "People with a yellow ! have a quest for you.",
          es: "Quien tiene un ! amarillo tiene una misión para ti.",
        })}
      </p>
      <Friends />
      {secrets.length > 0 && (
        <p class="faint">
          {say({ en: "Secrets:", es: "Secretos:" })}{" "}
          {secrets.map((id) => text(`secret.${id}`)).join(" · ")}
        </p>
      )}
    </>
  );
}

function Friends(): JSX.Element | null {
  const { say, text } = useWords();
  const friends = listFriends(useSession().play.game, text);
  if (friends.length === 0) return null;
  return (
    <>
      <h2>{say({ en: "Friendships", es: "Amistades" })}</h2>
      {friends.map(({ id, standing, note }) => (
        <p key={id} class="entry friend">
          <Sprite name={`person-${id}`} />
          <span>
            <b>{text(`person.${id}`)}</b>
            {note && <small>{note}</small>}
          </span>
          <em>
            <Sprite name="icon-heart" />
            {standing}
          </em>
        </p>
      ))}
    </>
  );
}

/** The items, to equip or use. */
export function Bag(): JSX.Element {
  const { play } = useSession();
  const { say } = useWords();
  play.shown.value;
  const { state, world, stats } = play.game;
  const held = Object.entries(world.content.items).filter(([id]) => state.items[id]);
  return (
    <>
      <p class="faint">
        {say({
          en: `Power ${stats.power} · Speed ${stats.speed}`,
          es: `Potencia ${stats.power} · Velocidad ${stats.speed}`,
        })}
      </p>
      <div class="columns">
        {held.map(([id, { slot, use }]) => {
          const worn = state.worn[slot ?? ""] === id;
          const count = state.items[id] ?? 0;
          const verb = worn
            ? { en: "In use", es: "En uso" }
            : slot
              ? { en: "Equip", es: "Equipar" }
              : use && { en: "Use", es: "Usar" };
          const note = [verb && say(verb), count > 1 && `×${count}`].filter(Boolean).join(" ");
          const command = { type: slot ? "equip" : "use", id } as const;
          return <Entry key={id} command={command} note={note} marked={worn} />;
        })}
      </div>
    </>
  );
}

/** The skills, a column for each line of them. */
export function Skills(): JSX.Element {
  const { play } = useSession();
  const { say } = useWords();
  const points = play.shown.value.skillPoints;
  const { state, world } = play.game;
  const after = (first: string | undefined): string[] =>
    Object.entries(world.content.skills).flatMap(([id, { needs }]) => (needs === first ? id : []));
  const lineFrom = (id: string): string[] => [id, ...after(id).flatMap(lineFrom)];
  return (
    <>
      <p class={points > 0 ? "" : "faint"}>
        {say({
          en: `Points to spend: ${points}. Each level gives one, and each skill opens the next.`,
          es: `Puntos por gastar: ${points}. Cada nivel da uno, y cada habilidad abre la siguiente.`,
        })}
      </p>
      <div class="columns skill-lines">
        {after(undefined).map((first) => (
          <div key={first}>
            {lineFrom(first).map((id) => {
              const learnt = state.skills.includes(id);
              const command = { type: "learn", id } as const;
              const note = learnt
                ? say({ en: "Learnt", es: "Tuya" })
                : play.game.allows(command) && say({ en: "Learn", es: "Elegir" });
              return <Entry key={id} command={command} note={note} marked={learnt} />;
            })}
          </div>
        ))}
      </div>
    </>
  );
}
