import type { Journey } from "../journey.js";
import { entry } from "../play/context.js";
import { dialogueOf } from "../play/dialogue.js";
import { firstOpen, holds } from "../play/facts.js";
import type { Area, Thing } from "../world/area.js";
import { type Errand, listErrands } from "./errands.js";
import { type Atlas, type Chart, Flood, heroTile, type Stop } from "./paths.js";
import type { Appraiser } from "./worth.js";

/** An errand, and the way there: an exit of each map or a teleport, and then the place to stand. */
export interface Plan {
  readonly errand: Errand;
  readonly stops: readonly Stop[];
  /** The tiles to the first stop, last first. */
  readonly path: number[] | undefined;
}

/** A chart's errands, by each tile that they can be done from. */
interface Agenda {
  readonly chart: Chart;
  readonly errands: ReadonlyMap<number, readonly Errand[]>;
  /** 1 where there is an errand or an exit, so that a search can pass the other tiles quickly. */
  readonly marks: Uint8Array;
}

interface Search extends Agenda {
  readonly flood: Flood;
  readonly stops: readonly Stop[];
}

/** Finds what to do next. */
export class Planner {
  private readonly game: Journey;
  private readonly atlas: Atlas;
  private readonly appraiser: Appraiser;
  private readonly agendas = new Map<Area, Agenda>();

  constructor(game: Journey, atlas: Atlas, appraiser: Appraiser) {
    this.game = game;
    this.atlas = atlas;
    this.appraiser = appraiser;
  }

  /** The nearest errand in the whole world that is `allowed` and would make progress. */
  plan(allowed: (thing: Thing) => boolean): Plan | undefined {
    const { world, liveMap } = this.game;
    const searches: Search[] = [];
    const entered = new Set<Thing>();
    const judged = new Set<Errand>();
    // An errand can be done from several tiles, but is judged only at the nearest.
    const helps = (errand: Errand): boolean => {
      if (judged.has(errand)) return false;
      judged.add(errand);
      return allowed(errand.thing) && this.gainOf(errand) > 0;
    };
    const open = (area: Area, tile: number, stops: readonly Stop[]): void => {
      const { chart, errands, marks } = this.agenda(area);
      if (searches.some(({ flood, chart: other }) => other === chart && flood.has(tile))) return;
      searches.push({ chart, errands, marks, stops, flood: new Flood(chart, tile) });
    };
    const goOn = (to: string | undefined, stops: readonly Stop[]): void => {
      const spot = world.things.get(to ?? "");
      const beyond = world.areas.get(spot?.map ?? "");
      if (!spot || !beyond || entered.has(spot)) return;
      entered.add(spot);
      open(beyond, spot.y * beyond.width + spot.x, stops);
    };

    open(liveMap.area, heroTile(this.game), []);
    // Every search takes one step a round, so errands come up in order of distance.
    for (let going = true; going; ) {
      going = false;
      for (const { chart, errands, marks, stops, flood } of searches) {
        for (const tile of flood.next()) {
          going = true;
          if (marks[tile] === 0) continue;
          const way = [...stops, { map: chart.liveMap.area.id, tile }];
          const errand = errands.get(tile)?.find(helps);
          if (errand) {
            const firstStop = way[0]?.tile ?? tile;
            return { errand, stops: way, path: searches[0]?.flood.pathTo(firstStop) };
          }
          // At an exit, or by something that teleports, start another search from the spot that it leads to.
          goOn(chart.exits.get(tile)?.to, way);
          for (const { thing, deed } of errands.get(tile) ?? []) {
            for (const [answer, spot] of deed === "use" ? this.teleportsOf(thing) : [])
              goOn(spot, [...stops, { map: thing.map, tile, ride: { thing, answer } }]);
          }
        }
      }
    }
    return undefined;
  }

  // The answers to a thing's first line that do nothing but teleport, each with its spot.
  private teleportsOf(thing: Thing): [answer: string, spot: string][] {
    const { world, state } = this.game;
    const dialogue = world.content.dialogues[dialogueOf(world.content, thing) ?? ""];
    const line = dialogue?.lines[firstOpen(state, dialogue.start)?.goto ?? ""];
    return (line?.answers ?? []).flatMap(
      ({ id, if: tests, effects: [only, ...more] = [], goto }) =>
        only && "teleport" in only && more.length === 0 && !goto && holds(state, tests)
          ? [[id, only.teleport]]
          : [],
    );
  }

  private agenda(area: Area): Agenda {
    const chart = this.atlas.chart(area);
    const known = this.agendas.get(area);
    if (known?.chart === chart) return known;
    const errands = new Map<number, Errand[]>();
    const marks = new Uint8Array(chart.open.length);
    for (const tile of chart.exits.keys()) marks[tile] = 1;
    for (const errand of listErrands(this.game, chart.liveMap)) {
      for (const tile of errand.stands) {
        if (chart.exits.has(tile)) continue;
        errands.set(tile, [...(errands.get(tile) ?? []), errand]);
        marks[tile] = 1;
      }
    }
    this.agendas.set(area, { chart, errands, marks });
    return { chart, errands, marks };
  }

  private gainOf({ thing, deed }: Errand): number {
    const { appraiser } = this;
    const { world, state, stats } = this.game;
    const { content } = world;
    const awaited = thing.sets && !state.flags[thing.sets] ? 1 : 0;
    switch (deed) {
      case "use":
        if (thing.kind === "chest" || thing.kind === "bush") return state.spent[thing.id] ? 0 : 1;
        return appraiser.dialogue(state, dialogueOf(content, thing));
      case "shoot":
        return awaited + appraiser.dialogue(state, thing.shot);
      case "enter":
        return state.zones.includes(thing.id) ? 0 : appraiser.dialogue(state, thing.talk);
      case "hunt": {
        if (state.slain.includes(thing.id)) return 0;
        const { effects, talk } = entry(content.enemies, thing.enemy ?? "");
        return (
          awaited + appraiser.effects(state, effects) + Math.max(0, appraiser.dialogue(state, talk))
        );
      }
      case "cast": {
        const prizes = stats.angling > 0 ? entry(content.ponds, thing.pond ?? "") : [];
        const gains = prizes.map((prize) =>
          holds(state, prize.if) ? appraiser.effects(state, prize.effects) : 0,
        );
        return Math.max(0, ...gains);
      }
    }
  }
}
