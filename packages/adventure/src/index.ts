/**
 * A top-down action adventure, headless and deterministic: one input a tick, and events out. It
 * knows no story; a world is data, such as `@tartaria/adventure/tartaria`.
 *
 * ```js
 * import { narrate, play } from "@tartaria/adventure";
 * import { loadTartaria } from "@tartaria/adventure/tartaria";
 *
 * const { game, events } = play({ seed: 7, world: loadTartaria() });
 * console.log(narrate(events, "en", game.world));
 * ```
 *
 * @module @tartaria/adventure
 */
export type { Passage } from "@tartaria/core";
export { checkWorld, parseWorld } from "./check/check.js";
export type { Finding } from "./check/scripts.js";
export { DIFFICULTIES, type Difficulty } from "./difficulty.js";
export type * from "./events.js";
export { readImages, type WorldImages } from "./images/read.js";
export { listImages, listSpriteSheets } from "./images/uses.js";
export type { Command, Input, Move, Press } from "./inputs.js";
export type { Action, Journey, Outcome, Snapshot } from "./journey.js";
export { createNarrator, makeJournal, narrate, playTime } from "./narration.js";
export { type Overworld, viewOverworld } from "./overworld.js";
export { createPathfinder } from "./pathfinder.js";
export type { Mark } from "./play/plans.js";
export type { TrapStage } from "./play/traps.js";
export { type PlayOptions, play } from "./play-through.js";
export { type Progress, progressOf } from "./progress.js";
export {
  createRecorder,
  type Recorder,
  type Recording,
  type Run,
  replay,
} from "./recording.js";
export { restore } from "./save.js";
export { type Setup, start } from "./start.js";
export type * from "./state.js";
export { parseMap } from "./tiled/file.js";
export type { Bounds, LayerStyle, Reading } from "./tiled/format.js";
export type { ImageLayer, ObjectLayer, TileLayer } from "./tiled/layers.js";
export type { TiledMap } from "./tiled/map.js";
export type { MapObject } from "./tiled/objects.js";
export { pictureOf, type TilePicture } from "./tiled/picture.js";
export type { Shape } from "./tiled/shape.js";
export type { TileInfo, TilesetImage } from "./tiled/tileset.js";
export { formatMap } from "./tiled/write.js";
export { PIXEL, TICKS_PER_SECOND, TILE } from "./units.js";
export type {
  EnemyView,
  QuestView,
  ShieldView,
  ShopView,
  SwitchView,
  TalkView,
  TrapView,
  View,
} from "./view.js";
export type {
  Area,
  Point,
  Thing,
} from "./world/area.js";
export type * from "./world/content.js";
export { STATS } from "./world/content.js";
export type { Attack, EnemyKind, Opening, Phase, Shield } from "./world/enemy-kind.js";
export type { AttackPlan, AttackPlanner, AttackScene, Extensions } from "./world/extensions.js";
export { coversTile } from "./world/footprint.js";
export type {
  EndingScene,
  Mood,
  Presentation,
  TitleScene,
  TuneName,
} from "./world/presentation.js";
export type { ThingProperties } from "./world/properties.js";
export type { Answer, Between, Branch, Dialogue, Effect, Line, Test } from "./world/script.js";
export type { Sprite } from "./world/sprite.js";
export type { SpriteSheet } from "./world/sprites.js";
export { type Controls, createTranslator } from "./world/text.js";
export type { World, WorldFiles, WorldSource } from "./world/world.js";
