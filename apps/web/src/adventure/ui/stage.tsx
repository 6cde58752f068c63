import { start } from "@tartaria/adventure";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { say } from "../../shell/language.js";
import { warn } from "../../shell/notices.js";
import { route } from "../../shell/router.js";
import { obey } from "../commands.js";
import { Director } from "../director.js";
import { Renderer } from "../draw/renderer.js";
import type { Sheets } from "../draw/sheets.js";
import { Controls } from "../input/controls.js";
import { run } from "../loop.js";
import { readPlaying } from "../saves.js";
import { world } from "../world.js";
import { DemoBar } from "./demo-bar.js";
import { Dialogue } from "./dialogue.js";
import { Ending } from "./ending.js";
import { Hud } from "./hud.js";
import { Menu } from "./menu.js";
import { Find, Query } from "./prompts.js";
import { Shop } from "./shop.js";
import { Title } from "./title.js";
import { TouchControls } from "./touch-controls.js";

/** The canvas, and everything that is laid over it. */
export function Stage({ sheets }: { readonly sheets: Sheets }): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const director = useMemo(() => new Director(), []);
  const controls = useMemo(
    () => new Controls((action) => stage.current !== null && obey(director, stage.current, action)),
    [director],
  );
  useLayoutEffect(() => {
    if (!stage.current || !canvas.current) return undefined;
    resume(director);
    return run(director, controls, new Renderer(canvas.current, sheets), stage.current);
  }, [director, controls, sheets]);

  const [, mode, seed = "demo"] = route.value;
  useEffect(() => {
    if (mode !== "demo") return undefined;
    director.save();
    director.begin(start({ seed, world }), "bot");
    return () => director.quit();
  }, [director, mode, seed]);

  return (
    <div
      ref={stage}
      class="adventure"
      tabIndex={-1}
      style={{ "--sheet-width": sheets.sprites.width }}
    >
      <canvas
        ref={canvas}
        role="img"
        aria-label={say({ en: "The land of Tartaria", es: "La tierra de Tartaria" })}
      />
      <Overlay director={director} controls={controls} sheets={sheets} />
    </div>
  );
}

interface OverlayProps {
  readonly director: Director;
  readonly controls: Controls;
  readonly sheets: Sheets;
}

function Overlay({ director, controls, sheets }: OverlayProps): JSX.Element {
  const { panel } = director;
  const session = director.session.value;
  const [page, question] = [director.page.value, director.question.value];
  const inPlay = session && !page && panel !== "ending";
  return (
    <>
      {panel === "title" && <Title director={director} />}
      {inPlay && <Hud director={director} session={session} />}
      {inPlay && !panel && !session.demo && (
        <TouchControls controls={controls} play={session.play} />
      )}
      {inPlay && panel === "talk" && <Dialogue session={session} />}
      {inPlay && panel === "shop" && <Shop session={session} />}
      {inPlay && panel === "find" && <Find director={director} play={session.play} />}
      {inPlay && session.demo && <DemoBar demo={session.demo} game={session.play.game} />}
      {session && panel === "ending" && <Ending director={director} game={session.play.game} />}
      {page && <Menu director={director} page={page} sheets={sheets} />}
      {question && <Query director={director} question={question} />}
    </>
  );
}

function resume(director: Director): void {
  const { game, damage } = readPlaying() ?? {};
  if (damage) warn(damage);
  if (game) director.resume(game);
}
