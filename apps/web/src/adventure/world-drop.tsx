import type { JSX } from "preact";
import { FileDrop } from "../shell/files.js";
import { say } from "../shell/language.js";

/** Takes a world's zip that is dropped on the page. What reads it is loaded only then. */
export function WorldDrop(): JSX.Element {
  const invitation = {
    en: "Drop a world's zip to play it",
    es: "Suelta el zip de un mundo para jugarlo",
  };
  return <FileDrop invitation={say(invitation)} onFile={receive} />;
}

async function receive(file: File): Promise<void> {
  const { receiveWorld } = await import("./receive.js");
  await receiveWorld(file);
}
