import { SelectPrompt, settings } from "@clack/core";
import type { Io } from "./io.js";
import { inputEnded, interrupted } from "./stops.js";

const HINT = { en: "↑ ↓ or a number, then Enter", es: "↑ ↓ o un número, y Enter" };

/** One entry of a list to choose from. */
export interface Choice<Value> {
  /** What is typed to choose it. */
  readonly key: string;
  readonly label: string;
  readonly value: Value;
  /** Whether its label is kept off the screen once it is chosen. */
  readonly secret?: boolean;
}

/**
 * A list at a terminal. Arrows or an entry's key move to it, and Enter takes it.
 *
 * @param folded - Show only one line until a key is pressed.
 */
export async function select<Value>(
  io: Io,
  title: string,
  choices: readonly Choice<Value>[],
  folded = false,
): Promise<Value> {
  let unfolded = !folded;
  // Clack cancels on Escape, which would end a whole game for a slip of the finger.
  settings.aliases.delete("escape");
  const { withdrawal } = io.input;
  // Clack closes an aborted list without drawing it again, and a resize is the public way to have it do so.
  const erase = (): void => void process.stdout.emit("resize");
  withdrawal?.addEventListener("abort", erase);
  const prompt = new SelectPrompt({
    options: choices.map((_, value) => ({ value })),
    signal: withdrawal,
    render() {
      if (withdrawal?.aborted) return "";
      const open = this.state !== "submit" && this.state !== "cancel";
      if (!unfolded) return open ? `${io.colors.bold(title)} ${io.colors.dim(io.say(HINT))}` : "";
      if (open) return drawList(io, title, choices, this.cursor);
      const choice = choices[this.cursor];
      if (choice?.secret) return "";
      const taken = this.state === "submit" ? choice?.label : "";
      return io.colors.dim(`› ${taken}`);
    },
  });
  let typed = "";
  let stop = interrupted;
  const find = (key: string): number => choices.findIndex((choice) => choice.key === key);
  prompt.on("key", (character = "", key) => {
    if (key.ctrl && key.name === "d") [stop, prompt.state] = [inputEnded, "cancel"];
    if (key.name !== "return" && key.name !== "enter") unfolded = true;
    const letter = character.toLowerCase();
    typed = find(typed + letter) >= 0 ? typed + letter : letter;
    if (letter && find(typed) >= 0) prompt.cursor = find(typed);
  });
  const result = await io.input.wait(prompt.prompt()).finally(() => {
    withdrawal?.removeEventListener("abort", erase);
    if (withdrawal?.aborted) process.stdout.moveCursor(0, -1);
  });
  // Enter alone takes nothing from a list that could not be seen.
  if (!unfolded && typeof result !== "symbol") return select(io, title, choices);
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
  return [bold(title), ...rows, dim(`   ${io.say(HINT)}${place}`)].join("\n");
}
