import { findWorld, type ZippedWorld } from "@tartaria/adventure-player/library";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DeadEnd } from "../shell/dead-end.js";
import { say } from "../shell/language.js";
import { route } from "../shell/router.js";
import { usePageTitle } from "../shell/title.js";
import { Game } from "./game.js";
import { revision } from "./library.js";
import { OTHER_WORLDS, WorldList } from "./world-list.js";
import "./adventure.css";

const NO_SUCH_WORLD = {
  en: "This browser does not have that world. A link does not carry a world: ask for its zip, and drop it here.",
  es: "Este navegador no tiene ese mundo. Un enlace no lleva el mundo: pide su zip, y suéltalo aquí.",
};

/**
 * `#/adventure`, and `#/adventure/demo/SEED`, where the bot plays. `#/adventure/worlds` lists other
 * worlds, and `#/adventure/worlds/KEY` plays one.
 */
export default function AdventurePage(): JSX.Element {
  const [, part, key, ...rest] = route.value;
  if (part !== "worlds") return <Game rest={route.value.slice(1)} />;
  return key ? <OtherWorld key={key} name={key} rest={rest} /> : <WorldList />;
}

function OtherWorld({ name, rest }: { name: string; rest: readonly string[] }): JSX.Element {
  const [found, setFound] = useState<ZippedWorld | null>();
  useEffect(
    () => void findWorld(name).then((kept) => setFound(kept ?? null)),
    [name, revision.value],
  );
  usePageTitle(found?.world.title ?? OTHER_WORLDS);
  if (found === null) return <DeadEnd text={NO_SUCH_WORLD} game="adventure/worlds" />;
  if (found) return <Game other={found} rest={rest} />;
  return <p class="loading">{say({ en: "Loading…", es: "Cargando…" })}</p>;
}
