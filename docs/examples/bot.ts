// A bot for dominoes: it leaves open the number of which it holds the most.
import { createInterface } from "node:readline";
import type { LegalAction, View } from "@tartaria/domino";

function rate(view: View, action: LegalAction): number {
  if (action.type !== "play") return 0;
  const opened = action.tile.find((head) => head !== action.head) ?? action.head;
  return view.tiles.filter((tile) => tile.includes(opened)).length;
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const { type, id, view, legal } = JSON.parse(line);
  if (type === "hello") console.log(JSON.stringify({ name: "long suit" }));
  if (type !== "turn") return;
  const ratings: number[] = legal.map((action: LegalAction) => rate(view, action));
  console.log(JSON.stringify({ id, choice: ratings.indexOf(Math.max(...ratings)) }));
});
