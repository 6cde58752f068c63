import { type Point, TILE } from "@tartaria/adventure";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { drawChart } from "../draw/chart.js";
import type { Sheets } from "../draw/sheets.js";
import type { Play } from "../play.js";
import { text } from "../words.js";
import { Sprite } from "./parts.js";

/** The map that Max is on, with its places, where he is, and the way to where he is going. */
export function MapPage({
  play,
  sheets,
}: {
  readonly play: Play;
  readonly sheets: Sheets;
}): JSX.Element | null {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { view, way } = play.subject();
  const area = play.game.world.areas.get(view.map);
  useLayoutEffect(() => {
    if (canvas.current && area) drawChart(canvas.current, area, sheets);
  }, [area, sheets]);
  if (!area) return null;
  const { width, height, things } = area;
  const { quest } = play;
  const pin = ({ x, y }: Point): Record<string, string> => ({
    left: `${(100 * x) / TILE / width}%`,
    top: `clamp(14px, ${(100 * y) / TILE / height}%, 100% - 20px)`,
  });
  const places = things.filter(
    (zone) => zone.title && things.find(({ title }) => title === zone.title) === zone,
  );
  return (
    <>
      <div class="chart" style={{ "--shape": width / height }}>
        <canvas ref={canvas} role="img" aria-label={text(`map.${view.map}`)} />
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <polyline points={way.map(({ x, y }) => `${x / TILE},${y / TILE}`).join(" ")} />
        </svg>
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
        <span style={pin(view.hero)}>
          <Sprite name="hero-down" />
        </span>
        {quest?.goal && (
          <span class="goal" style={pin(quest.goal)}>
            <Sprite name="goal" />
          </span>
        )}
      </div>
      <p>
        <b>{text(view.place)}.</b> {quest && text(`quest.${quest.id}.${quest.stage}`)}
      </p>
    </>
  );
}
