import type { Io } from "@tartaria/terminal/io";

const MOST_CHARACTERS = 8000;

/** A function that shows what a program writes on stderr, each line under its name, up to a limit. */
export function relayStderr(io: Io, name: string): (text: string) => void {
  let room = MOST_CHARACTERS;
  return (text) => {
    if (room <= 0) return;
    for (const line of text.slice(0, room).split(/\r?\n/)) if (line) io.note(`[${name}] ${line}`);
    room -= text.length;
    if (room > 0) return;
    io.note({
      en: `[${name}] The rest of its stderr is not shown. To keep it all, end its command with 2>>FILE.`,
      es: `[${name}] El resto de su stderr no se muestra. Para guardarlo todo, acaba su orden con 2>>ARCHIVO.`,
    });
  };
}
