import { type Point, TILE, viewOverworld } from "@tartaria/adventure";
import { describeStep, listWaystones } from "@tartaria/adventure/front-end";
import { Button } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { drawChart } from "../draw/chart.js";
import { useDirector, useSession, useWords } from "./context.js";
import { Sprite } from "./parts.js";

/** The map that the hero is on, with its places, where he is, and the way to where he is going. Indoors, the world can be shown instead. */
export function MapPage(): JSX.Element | null {
  const { play } = useSession();
  const { say, text } = useWords();
  const { sheets, host } = useDirector();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [showsWorld, setShowsWorld] = useState(false);
  const { view, way: wayHere } = play.subject(host.preferences.settings.value.guide);
  const { quest } = play;
  const outside = viewOverworld(play.game, quest?.id);
  const { map, hero, goal, way } =
    showsWorld && outside
      ? { ...outside, way: [] }
      : { map: view.map, hero: view.hero, goal: quest?.goal, way: wayHere };
  const area = play.game.world.areas.get(map);
  useLayoutEffect(
    () => (canvas.current && area ? drawChart(canvas.current, area, sheets) : undefined),
    [area, sheets],
  );
  if (!area) return null;
  const { width, height, things } = area;
  const pin = ({ x, y }: Point): Record<string, string> => ({
    left: `${(100 * x) / TILE / width}%`,
    top: `clamp(14px, ${(100 * y) / TILE / height}%, 100% - 20px)`,
  });
  const places = things.filter(
    (zone) => zone.title && things.find(({ title }) => title === zone.title) === zone,
  );
  return (
    <>
      <div class="chart-room">
        <div class="chart" style={{ "--shape": width / height }}>
          <canvas ref={canvas} role="img" aria-label={text(`map.${map}`)} />
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <polyline points={way.map(({ x, y }) => `${x / TILE},${y / TILE}`).join(" ")} />
          </svg>
          {listWaystones(play.game, area).map((stone) => (
            <span key={`${stone.x},${stone.y}`} class="waystone" style={pin(stone)}>
              <Sprite name="waystone" />
            </span>
          ))}
          {places.map((zone) => (
            <span
              key={zone.id}
              class="place"
              style={pin({
                x: (zone.x + zone.width / 2) * TILE,
                y: (zone.y + zone.height * 0.8) * TILE,
              })}
            >
              {text(`zone.${zone.title}`)}
            </span>
          ))}
          {hero && (
            <span style={pin(hero)}>
              <Sprite name="hero-down" />
            </span>
          )}
          {goal && (
            <span class="goal" style={pin(goal)}>
              <Sprite name="goal" />
            </span>
          )}
        </div>
      </div>
      <div class="caption">
        <p>
          <b>{text(view.place)}.</b> {quest && describeStep(quest, text)}
        </p>
        {outside && (
          <Button data-repeats onClick={() => setShowsWorld(!showsWorld)}>
            {say(
              showsWorld
                ? { en: "This place", es: "Este lugar" }
                : { en: "The world", es: "El mundo" },
            )}
          </Button>
        )}
      </div>
    </>
  );
}
