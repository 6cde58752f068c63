import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DeadEnd } from "../shell/dead-end.js";
import { say } from "../shell/language.js";
import { route } from "../shell/router.js";
import { usePageTitle } from "../shell/title.js";
import { Game } from "./game.js";
import { readVolume, revision, type Volume } from "./library.js";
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

interface OtherWorldProps {
  /** Its key in the library. */
  readonly name: string;
  readonly rest: readonly string[];
}

function OtherWorld({ name, rest }: OtherWorldProps): JSX.Element {
  const [volume, setVolume] = useState<Volume | "missing">();
  const changes = revision.value;
  useEffect(
    () => void readVolume(name).then((found) => setVolume(found ?? "missing")),
    [name, changes],
  );
  usePageTitle(typeof volume === "object" ? volume.world.title : OTHER_WORLDS);
  if (volume === "missing") return <DeadEnd text={NO_SUCH_WORLD} game="adventure/worlds" />;
  if (volume) return <Game volume={volume} rest={rest} />;
  return <p class="loading">{say({ en: "Loading…", es: "Cargando…" })}</p>;
}
