import type { EnemyView, Event, Journey } from "@tartaria/adventure";
import { announceQuest, bossIn, describeStep, describeUse } from "@tartaria/adventure/front-end";
import { Button } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { heal } from "../commands.js";
import { type Action, BINDINGS } from "../input/actions.js";
import type { Words } from "../words.js";
import { useDirector, useSession, useWords } from "./context.js";
import { Coins, Key, Sprite } from "./parts.js";

/** More would not fit on a phone. Further lives are shown as a number. */
const MOST_HEARTS = 10;

/** What is always on the screen during play. */
export function Hud(): JSX.Element {
  const director = useDirector();
  const { play, demo } = useSession();
  const { text } = useWords();
  const view = play.shown.value;
  const { game, quest } = play;
  const busy = director.panel !== undefined;
  const boss = bossIn(game, view);
  const remedy = remedyOf(game);
  return (
    <section class="quest-hud" aria-label={text(view.place)}>
      <h1 class="unseen">{text("title")}</h1>
      <Gauges />
      <div class="hud-buttons" data-keep-clear>
        {remedy && !demo && (
          <Shortcut
            action="heal"
            icon={`item-${remedy}`}
            badge={game.state.items[remedy] ?? 0}
            onClick={() => heal(director)}
          />
        )}
        {([...director.pages, "pause"] as const).map((page) => (
          <Shortcut
            key={page}
            action={page}
            icon={`icon-${page}`}
            badge={page === "skills" ? view.skillPoints : 0}
            onClick={() => director.open(page)}
          />
        ))}
      </div>
      {quest && !busy && !boss && (
        <p class="objective" key={`${quest.id} ${quest.stage}`} data-keep-clear>
          <Sprite name="goal" />
          {describeStep(quest, text)}
        </p>
      )}
      <Banner />
      <Bulletins />
      {boss && !busy && <BossBar boss={boss} />}
      {!busy && !demo && <Hint />}
    </section>
  );
}

function Gauges(): JSX.Element {
  const { game, shown, fallen } = useSession().play;
  const { level } = shown.value;
  const { say } = useWords();
  const { coins, xp } = game.state;
  const lives = fallen.value ? 0 : game.state.lives;
  const { hero, levels } = game.world.content;
  const hearts = Math.min(hero.lives, MOST_HEARTS);
  const [from = 0, to = xp] = [levels[level - 2], levels[level - 1]];
  return (
    <div class="gauges" data-keep-clear>
      <div
        class={lives <= Math.max(1, 0.3 * hearts) ? "hearts low" : "hearts"}
        role="img"
        aria-label={say({ en: `Lives: ${lives}`, es: `Vidas: ${lives}` })}
      >
        {Array.from({ length: hearts }, (_, index) => (
          <Sprite key={index} name={index < lives ? "icon-heart" : "icon-lost-heart"} />
        ))}
        {lives > hearts && <span>+{lives - hearts}</span>}
      </div>
      <Coins amount={coins} />
      {levels.length > 0 && (
        <>
          <span>
            {say({ en: "Lv", es: "Nv" })} {level}
          </span>
          <progress
            value={xp - from || 0}
            max={to - from || 1}
            aria-label={say({ en: "Experience", es: "Experiencia" })}
          />
        </>
      )}
    </div>
  );
}

interface ShortcutProps {
  readonly action: Action;
  readonly icon: string;
  readonly badge: number;
  readonly onClick: () => void;
}

function Shortcut({ action, icon, badge, onClick }: ShortcutProps): JSX.Element {
  const { say } = useWords();
  const label = say(BINDINGS[action].name);
  return (
    // A click must not take the focus, or the action key would press the button again.
    <Button
      class={badge ? "badged" : action}
      title={label}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    >
      <Sprite name={icon} />
      <span class="unseen">{label}</span>
      <Key action={action} />
      {badge > 0 && <b>{badge}</b>}
    </Button>
  );
}

function Banner(): JSX.Element {
  const { play, news } = useSession();
  const fallen = play.fallen.value;
  const { say, text } = useWords();
  const place = news.banner.value;
  return (
    <div class="banner" data-keep-clear aria-live="polite">
      {fallen && (
        <h2>{say({ en: `${text("hero")} has fallen`, es: `${text("hero")} ha caído` })}</h2>
      )}
      {place && !fallen && <h2 key={place}>{text(place)}</h2>}
    </div>
  );
}

function Bulletins(): JSX.Element {
  const words = useWords();
  return (
    <div class="bulletins" aria-live="polite">
      {useSession().news.items.value.map(({ id, icon, about }) => (
        <p key={id} data-keep-clear>
          <Sprite name={icon} />
          {"type" in about ? headline(about, words) : words.say(about)}
        </p>
      ))}
    </div>
  );
}

function BossBar({ boss }: { readonly boss: EnemyView }): JSX.Element {
  const { text } = useWords();
  const { world } = useDirector();
  return (
    <label class="boss-bar" data-keep-clear>
      <span>{text(`enemy.${boss.kind}`)}</span>
      <progress value={boss.health} max={world.content.enemies[boss.kind]?.health} />
    </label>
  );
}

// What the action button would do; or else the lesson in hand.
function Hint(): JSX.Element | null {
  const { play } = useSession();
  const { say, text, controlNames } = useWords();
  const view = play.shown.value;
  const { move, shoot } = controlNames.value;
  const { lesson } = play;
  const use = describeUse(view, text);
  if (use && lesson !== "shoot") {
    return (
      <p class={view.fishing?.biting ? "hint urgent" : "hint"}>
        {view.fishing?.biting !== false && <Key action="use" />}
        {say(use)}
      </p>
    );
  }
  if (lesson === "walk")
    return <p class="hint">{say({ en: `Walk with ${move}`, es: `Camina con ${move}` })}</p>;
  if (lesson !== "shoot") return null;
  const advice = {
    en: `Face the target. Hold ${shoot}, then let go`,
    es: `Mira a la diana. Mantén ${shoot} y suelta`,
  };
  return <p class="hint">{say(advice)}</p>;
}

// What the key for healing would use.
function remedyOf({ world, state }: Journey): string | undefined {
  return Object.keys(state.items).find((id) => state.items[id] && world.content.items[id]?.use);
}

function headline(event: Event, { say, text, tell }: Words): string | undefined {
  return event.type === "quest-started" ? say(announceQuest(event.id, text)) : tell(event);
}
