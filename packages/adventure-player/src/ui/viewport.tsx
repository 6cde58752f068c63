import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { obey } from "../commands.js";
import type { Director } from "../director.js";
import { Renderer } from "../draw/renderer.js";
import { Controls } from "../input/controls.js";
import { run } from "../loop.js";
import { DirectorContext, useDirector } from "./context.js";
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
export function Viewport({ director }: { readonly director: Director }): JSX.Element {
  const { sheets, host, words } = director;
  const viewport = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const controls = useMemo(
    () =>
      new Controls(
        (action) => viewport.current !== null && obey(director, viewport.current, action),
      ),
    [director],
  );
  useLayoutEffect(() => {
    if (!viewport.current || !canvas.current) return undefined;
    return run(director, controls, new Renderer(canvas.current, sheets), viewport.current);
  }, [director, controls, sheets]);

  const seed = host.demo.value;
  useLayoutEffect(() => {
    if (!seed) return undefined;
    director.demonstrate(seed);
    return () => director.quit();
  }, [director, seed]);

  return (
    <div
      ref={viewport}
      class="adventure"
      tabIndex={-1}
      style={{ "--sheet": `url("${sheets.url}")` }}
    >
      <canvas ref={canvas} role="img" aria-label={words.text("title")} />
      <DirectorContext.Provider value={director}>
        <Overlay controls={controls} />
      </DirectorContext.Provider>
    </div>
  );
}

function Overlay({ controls }: { readonly controls: Controls }): JSX.Element {
  const director = useDirector();
  const { panel } = director;
  const session = director.session.value;
  const [page, question] = [director.page.value, director.question.value];
  const inPlay = session && !page && panel !== "ending";
  return (
    <>
      {panel === "title" && <Title />}
      {inPlay && <Hud />}
      {inPlay && !panel && !session.demo && <TouchControls controls={controls} />}
      {inPlay && panel === "talk" && <Dialogue />}
      {inPlay && panel === "shop" && <Shop />}
      {inPlay && panel === "find" && <Find />}
      {inPlay && session.demo && <DemoBar demo={session.demo} />}
      {session && panel === "ending" && <Ending />}
      {page && <Menu page={page} />}
      {question && <Query question={question} />}
    </>
  );
}
