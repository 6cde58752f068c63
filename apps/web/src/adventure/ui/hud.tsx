import type { EnemyView, Event, Journey, View } from "@tartaria/adventure";
import { describeUse } from "@tartaria/app-kit/adventure";
import type { JSX } from "preact";
import { say } from "../../shell/language.js";
import { heal } from "../commands.js";
import type { Director, Session } from "../director.js";
import { ACTION_NAMES, type Action } from "../input/actions.js";
import type { News } from "../news.js";
import type { Play } from "../play.js";
import { controlNames, tell, text } from "../words.js";
import { bossIn, world } from "../world.js";
import { Coins, Key, Sprite } from "./parts.js";

interface HudProps {
  readonly director: Director;
  readonly session: Session;
}

/** What is always on the screen during play. */
export function Hud({ director, session: { play, news, demo } }: HudProps): JSX.Element {
  const view = play.shown.value;
  const { game, quest } = play;
  const busy = director.panel !== undefined;
  const fallen = play.fallen.value;
  const boss = bossIn(view);
  const salves = game.state.items.salve ?? 0;
  return (
    <section class="quest-hud" aria-label={text(view.place)}>
      <h1 class="unseen">{text("title")}</h1>
      <Gauges game={game} view={view} lives={fallen ? 0 : game.state.lives} />
      <div class="hud-buttons">
        {salves > 0 && !demo && (
          <Shortcut action="heal" icon="salve" badge={salves} onClick={() => heal(director)} />
        )}
        {(["journal", "map", "bag", "skills", "pause"] as const).map((page) => (
          <Shortcut
            key={page}
            action={page}
            icon={page}
            badge={page === "skills" ? view.skillPoints : 0}
            onClick={() => director.open(page)}
          />
        ))}
      </div>
      {quest && !busy && !boss && (
        <p class="objective" key={`${quest.id} ${quest.stage}`}>
          <Sprite name="goal" />
          {text(`quest.${quest.id}.${quest.stage}`)}
        </p>
      )}
      <Bulletins news={news} fallen={fallen} />
      {boss && !busy && <BossBar boss={boss} />}
      {!busy && !demo && <Hint play={play} />}
    </section>
  );
}

function Gauges({
  game: { state },
  view,
  lives,
}: {
  readonly game: Journey;
  readonly lives: number;
  readonly view: View;
}): JSX.Element {
  const { coins, xp } = state;
  const { hero, levels } = world.content;
  const [from = 0, to = xp] = [levels[view.level - 2], levels[view.level - 1]];
  return (
    <div class="gauges">
      <div
        class={lives <= 3 ? "hearts low" : "hearts"}
        role="img"
        aria-label={say({ en: `Lives: ${lives}`, es: `Vidas: ${lives}` })}
      >
        {Array.from({ length: hero.lives }, (_, index) => (
          <Sprite key={index} name={index < lives ? "icon-heart" : "icon-lost-heart"} />
        ))}
        {lives > hero.lives && <span>+{lives - hero.lives}</span>}
      </div>
      <Coins amount={coins} />
      <span>
        {say({ en: "Lv", es: "Nv" })} {view.level}
      </span>
      <progress
        value={xp - from || 0}
        max={to - from || 1}
        aria-label={say({ en: "Experience", es: "Experiencia" })}
      />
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
  const label = say(ACTION_NAMES[action]);
  return (
    // A click must not take the focus, or the action key would press the button again.
    <button
      type="button"
      class={badge ? "badged" : action}
      title={label}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    >
      <Sprite name={`icon-${icon}`} />
      <span class="unseen">{label}</span>
      <Key action={action} />
      {badge > 0 && <b>{badge}</b>}
    </button>
  );
}

function Bulletins({
  news,
  fallen,
}: {
  readonly news: News;
  readonly fallen: boolean;
}): JSX.Element {
  const banner = news.banner.value;
  return (
    <div class="bulletins" aria-live="polite">
      {news.items.value.map(({ id, icon, about }) => (
        <p key={id}>
          <Sprite name={`icon-${icon}`} />
          {"type" in about ? headline(about) : say(about)}
        </p>
      ))}
      {fallen && <h2>{say({ en: "Max has fallen", es: "Max ha caído" })}</h2>}
      {banner && !fallen && <h2 key={banner}>{text(banner)}</h2>}
    </div>
  );
}

function BossBar({ boss }: { readonly boss: EnemyView }): JSX.Element {
  return (
    <label class="boss-bar">
      <span>{text(`enemy.${boss.kind}`)}</span>
      <progress value={boss.health} max={world.content.enemies[boss.kind]?.health} />
    </label>
  );
}

// What the action button would do; or else, in the tower, the lesson in hand.
function Hint({ play }: { readonly play: Play }): JSX.Element | null {
  const view = play.shown.value;
  const { move, shoot } = controlNames.value;
  const stage = view.quests[0]?.stage;
  const use = describeUse(view, text);
  if (use && stage !== "practise") {
    return (
      <p class={view.fishing?.biting ? "hint urgent" : "hint"}>
        {view.fishing?.biting !== false && <Key action="use" />}
        {say(use)}
      </p>
    );
  }
  if (stage === "listen")
    return <p class="hint">{say({ en: `Walk with ${move}`, es: `Camina con ${move}` })}</p>;
  if (stage !== "practise") return null;
  const lesson = {
    en: `Face the target. Hold ${shoot}, then let go`,
    es: `Mira a la diana. Mantén ${shoot} y suelta`,
  };
  return <p class="hint">{say(lesson)}</p>;
}

// A new quest's first step is on the screen already.
function headline(event: Event): string | undefined {
  if (event.type !== "quest-started") return tell(event);
  return `${say({ en: "New quest", es: "Nueva misión" })}: ${text(`quest.${event.id}`)}`;
}
