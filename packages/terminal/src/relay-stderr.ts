import type { Io } from "./io.js";

const MOST_CHARACTERS = 8000;

/** A function that shows what programs write on stderr, each line under its program's name, up to a limit. */
export function relayStderr(io: Io): (name: string, text: string) => void {
  const rooms = new Map<string, number>();
  return (name, text) => {
    const room = rooms.get(name) ?? MOST_CHARACTERS;
    if (room <= 0) return;
    for (const line of text.slice(0, room).split(/\r?\n/)) if (line) io.note(`[${name}] ${line}`);
    rooms.set(name, room - text.length);
    if (room > text.length) return;
    io.note({
      en: `[${name}] The rest of its stderr is not shown. To keep it all, end its command with 2>>FILE.`,
      es: `[${name}] El resto de su stderr no se muestra. Para guardarlo todo, acaba su orden con 2>>ARCHIVO.`,
    });
  };
}
