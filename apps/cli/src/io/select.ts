import { SelectPrompt, settings } from "@clack/core";
import type { Choice } from "./choose.js";
import type { Io } from "./io.js";
import { inputEnded, interrupted } from "./stops.js";

/** A list at a terminal. Arrows or an entry's key move to it, and Enter takes it. */
export async function select<Value>(
  io: Io,
  title: string,
  choices: readonly Choice<Value>[],
): Promise<Value> {
  // Clack cancels on Escape, which would end a whole game for a slip of the finger.
  settings.aliases.delete("escape");
  const prompt = new SelectPrompt({
    options: choices.map((_, value) => ({ value })),
    render() {
      const open = this.state !== "submit" && this.state !== "cancel";
      if (open) return drawList(io, title, choices, this.cursor);
      const taken = this.state === "submit" ? choices[this.cursor]?.label : "";
      return io.colors.dim(`› ${taken}`);
    },
  });
  let typed = "";
  let stop = interrupted;
  const find = (key: string): number => choices.findIndex((choice) => choice.key === key);
  prompt.on("key", (character = "", key) => {
    if (key.ctrl && key.name === "d") [stop, prompt.state] = [inputEnded, "cancel"];
    const letter = character.toLowerCase();
    typed = find(typed + letter) >= 0 ? typed + letter : letter;
    if (letter && find(typed) >= 0) prompt.cursor = find(typed);
  });
  const result = await io.input.interruptibly(prompt.prompt());
  const chosen = choices[prompt.cursor];
  if (typeof result !== "symbol" && chosen) return chosen.value;
  throw stop();
}

function drawList(
  io: Io,
  title: string,
  choices: readonly Choice<unknown>[],
  cursor: number,
): string {
  const { bold, dim, yellow } = io.colors;
  const room = Math.max(3, Math.min(12, (process.stdout.rows || 24) - 4));
  const first = Math.max(0, Math.min(cursor - (room >> 1), choices.length - room));
  const keyWidth = Math.max(...choices.map(({ key }) => key.length));
  const rows = choices.slice(first, first + room).map(({ key, label }, row) => {
    const name = key.padStart(keyWidth);
    return first + row === cursor
      ? `${yellow(` ❯ ${name}`)}  ${bold(label)}`
      : `   ${dim(name)}  ${label}`;
  });
  const place = choices.length > room ? ` (${cursor + 1}/${choices.length})` : "";
  const hint = io.say({ en: "↑ ↓ or a number, then Enter", es: "↑ ↓ o un número, y Enter" });
  return [bold(title), ...rows, dim(`   ${hint}${place}`)].join("\n");
}
