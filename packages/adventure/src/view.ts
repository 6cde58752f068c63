import { countOf, goalOf, offersQuest } from "./guide.js";
import { findTarget, fullDraw } from "./play/archery.js";
import { priceOf, resaleOf, soldItems } from "./play/commands.js";
import { type Context, entry } from "./play/context.js";
import { currentLine, openAnswers, speakerOf } from "./play/dialogue.js";
import { nextAttack } from "./play/enemies.js";
import { levelOf, skillPoints } from "./play/growth.js";
import { isTangible } from "./play/harm.js";
import { inReach } from "./play/interact.js";
import { isSolid } from "./play/live-map.js";
import { type Mark, marksOf } from "./play/plans.js";
import { keysOf, raisedShield } from "./play/shields.js";
import { isShining, spanOf } from "./play/switches.js";
import { stageAt, type TrapStage } from "./play/traps.js";
import type { Enemy, Hero, Share, Shot, State } from "./state.js";
import { distance, middleOf, PIXEL, perTick, towards } from "./units.js";
import type { Point, Thing } from "./world/area.js";
import type { Attack, Shield } from "./world/enemy-kind.js";

/** An enemy that can be seen. */
export interface EnemyView
  extends Pick<Enemy, "id" | "kind" | "x" | "y" | "facing" | "health" | "mode"> {
  /** Whether arrows pass through it for now. */
  readonly faded: boolean;
  /** Whether it has just been hit. */
  readonly reeling: boolean;
  /** The attack that it is signalling. */
  readonly threat: Attack | null;
  /** Where an attack from an extension will strike. The built-in kinds have none, and go by `threat`. */
  readonly marks: readonly Mark[];
  /** Its shield, while that is up. */
  readonly shield: ShieldView | null;
  /** Whether its shield has been broken, and it is open to arrows for a while. */
  readonly dazed: boolean;
}

/** A shield that is up. */
export interface ShieldView {
  /** What brings it down. */
  readonly until: Shield["until"];
  /** What to shoot for that: its keepers, its switches that are still off, or the nearest light if that is off. */
  readonly keys: readonly Point[];
}

/** A prop that can be turned on. */
export interface SwitchView {
  /** The prop. */
  readonly thing: Thing;
  /** The share of its time that is left: 0 if it is off, and 1 while its group's flag is set. */
  readonly left: number;
}

/** A zone that strikes. */
export interface TrapView {
  /** The zone. */
  readonly thing: Thing;
  /** What it is doing. */
  readonly stage: TrapStage;
}

/** The line being said. */
export interface TalkView {
  /** The person, or null for the narrator. */
  readonly speaker: string | null;
  /** The key of the words. */
  readonly text: string;
  /** What the hero may answer. With none, `interact` goes on. */
  readonly answers: readonly { readonly id: string; readonly text: string }[];
}

/** The shop that is open. Which trades can be made now is in `legal()`. */
export interface ShopView {
  /** Who keeps it. */
  readonly keeper: string;
  /** What it asks for each of its items. */
  readonly asks: Readonly<Record<string, number>>;
  /** What it pays for each of the hero's that has a price. */
  readonly pays: Readonly<Record<string, number>>;
  /** What it asks to give back each item that it has bought since it opened: just what it paid. */
  readonly returns: Readonly<Record<string, number>>;
}

/** A quest in the journal. */
export interface QuestView {
  /** The quest. */
  readonly id: string;
  /** What to do next, or null once it is done. */
  readonly stage: string | null;
  /** Where to head for that on this map. */
  readonly goal: Point | null;
  /** How far the stage has come, if it asks for several of something. */
  readonly count: Share | null;
}

/** What a front end draws. Places are in {@link PIXEL}s; the hero's possessions are in the state. */
export interface View {
  /** The hero's map. */
  readonly map: string;
  /** The key of the place's name. */
  readonly place: string;
  /** How far the hero can see in px, or null in daylight. */
  readonly light: number | null;
  /** The hero. */
  readonly hero: Readonly<Hero>;
  /** How far the bow is drawn, from 0 to 1, which is a held shot. */
  readonly draw: number;
  /** What an arrow let go now would be helped towards. */
  readonly aim: Point | null;
  /** The hero's level. */
  readonly level: number;
  /** The skill points to spend. */
  readonly skillPoints: number;
  /** The people, props, chests and bushes on this map. */
  readonly things: readonly Thing[];
  /** The ids of those among them that have a new quest to give. */
  readonly offers: readonly string[];
  /** The switches among them. */
  readonly switches: readonly SwitchView[];
  /** Those among them that shine now, as far as their `shines`. */
  readonly lights: readonly Thing[];
  /** The traps on this map. */
  readonly traps: readonly TrapView[];
  /** The enemies that are not in hiding. */
  readonly enemies: readonly EnemyView[];
  /** What is in the air. */
  readonly shots: readonly Readonly<Shot>[];
  /** The fish, and the way that each swims. */
  readonly fish: readonly Pick<Enemy, "x" | "y" | "facing">[];
  /** A line in the water. */
  readonly fishing: { readonly float: Point; readonly biting: boolean } | null;
  /** What `interact` would use: a thing, the water, or nothing. */
  readonly inReach: Thing | "water" | null;
  /** The line being said. */
  readonly talk: TalkView | null;
  /** The open shop. */
  readonly shop: ShopView | null;
  /** The quests that have begun, the story first. */
  readonly quests: readonly QuestView[];
}

const BARE_SIGHT = 40;
const FISH_SPEED = perTick(12);

/** What is to be seen now. */
export function makeView(context: Context): View {
  const { world, state, liveMap, stats } = context;
  const { content } = world;
  const { hero, fishing } = state;
  const zones = liveMap.zones.filter(({ id }) => state.zones.includes(id));
  const title = zones.findLast((zone) => zone.title)?.title;
  const dark = liveMap.area.dark || zones.some((zone) => zone.dark);
  const target = inReach(context) ?? null;
  const aim = hero.draw > 0 ? findTarget(context) : undefined;
  const things = liveMap.things.filter(isSolid);
  return {
    map: state.map,
    place: title ? `zone.${title}` : `map.${state.map}`,
    light: dark ? BARE_SIGHT + stats.light : null,
    hero: { ...hero },
    draw: Math.min(1, hero.draw / fullDraw(stats)),
    aim: aim ? { x: aim.x, y: aim.y } : null,
    level: levelOf(content, state.xp),
    skillPoints: skillPoints(content, state),
    things,
    offers: things.filter((thing) => offersQuest(content, state, thing)).map(({ id }) => id),
    switches: liveMap.switches.map((thing) => ({ thing, left: shareLeft(state, thing) })),
    lights: liveMap.lights.filter((light) => isShining(state, light)),
    traps: liveMap.traps.map((thing) => ({ thing, stage: stageAt(state, thing) })),
    enemies: state.enemies.flatMap((enemy) => {
      const { id, kind, x, y, facing, health, mode } = enemy;
      const traits = entry(content.enemies, kind);
      const faded = !isTangible(context, traits, enemy);
      const threat = (mode === "windup" && nextAttack(traits, enemy)) || null;
      const signs = { faded, threat, marks: marksOf(state, enemy), reeling: enemy.reeling > 0 };
      const guard = { shield: viewShield(context, enemy), dazed: enemy.floor !== undefined };
      return mode === "hidden" ? [] : { id, kind, x, y, facing, health, mode, ...signs, ...guard };
    }),
    shots: state.shots.map((shot) => ({ ...shot, struck: [...shot.struck] })),
    fish: liveMap.things
      .filter(({ kind }) => kind === "fish")
      .map((fish) => swim(fish, state.tick)),
    fishing: fishing && { float: fishing.float, biting: fishing.wait <= 0 },
    inReach: target && "float" in target ? "water" : target,
    talk: viewTalk(context),
    shop: viewShop(context),
    quests: Object.entries(state.quests).flatMap(([id, stage]) =>
      content.quests[id] && stage !== ""
        ? { id, stage, goal: goalOf(world, state, id), count: countOf(content, state, id) }
        : [],
    ),
  };
}

function shareLeft(state: State, thing: Thing): number {
  if (thing.sets && state.flags[thing.sets]) return 1;
  return Math.min(1, (state.switches?.[thing.id] ?? 0) / spanOf(state, thing));
}

function viewShield(context: Context, enemy: Enemy): ShieldView | null {
  const shield = raisedShield(context, enemy);
  return shield ? { until: shield.until, keys: keysOf(context, enemy, shield) } : null;
}

function viewTalk({ world: { content }, state }: Context): TalkView | null {
  const line = currentLine(content, state);
  if (!state.talk || !line) return null;
  const text = `say.${state.talk.dialogue}.${state.talk.line}`;
  const answers = openAnswers(content, state).map(({ id }) => ({ id, text: `${text}.${id}` }));
  return { speaker: speakerOf(content, state.talk.dialogue, line), text, answers };
}

function viewShop({ world: { content }, state, stats }: Context): ShopView | null {
  const { shop } = state;
  if (!shop) return null;
  const { keeper, stock } = entry(content.shops, shop);
  const wares = Object.keys(state.items).filter(
    (id) => state.items[id] && content.items[id]?.price,
  );
  return {
    keeper,
    asks: Object.fromEntries(stock.map((id) => [id, priceOf(content, state, stats, shop, id)])),
    pays: Object.fromEntries(wares.map((id) => [id, resaleOf(content, id)])),
    returns: Object.fromEntries(soldItems(content, state).map((id) => [id, resaleOf(content, id)])),
  };
}

// Fish are peaceful and touch nothing, so where one is follows from the time alone.
function swim(fish: Thing, tick: number): View["fish"][number] {
  const stops = fish.route.map(middleOf);
  const legs = stops.map((from, index) => ({
    from,
    to: stops[(index + 1) % stops.length] ?? from,
  }));
  let left = (tick * FISH_SPEED) % legs.reduce((sum, { from, to }) => sum + distance(from, to), 0);
  for (const { from, to } of legs) {
    const share = left / distance(from, to);
    if (share < 1)
      return {
        x: Math.round(from.x + (to.x - from.x) * share),
        y: Math.round(from.y + (to.y - from.y) * share),
        facing: towards(from, to, PIXEL),
      };
    left -= distance(from, to);
  }
  return { ...middleOf(fish), facing: { x: 0, y: 1 } };
}
