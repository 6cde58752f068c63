// Plays Ana's seat, with the first tile that fits. Usage: node domino-client.mjs tartaria
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const [command, ...args] = process.argv.slice(2);
const flags = ["domino", "protocol", "--rules", "draw", "--players", "Ana:human,Beto:greedy"];
const engine = spawn(command, [...args, ...flags], { stdio: ["pipe", "pipe", "inherit"] });

let hand = [];
let faces = [];
let answers = [];
for await (const line of createInterface({ input: engine.stdout })) {
  const numbers = line.match(/\d+/g)?.map(Number) ?? [];
  if (line.startsWith("Mano ")) hand = [];
  else if (line.startsWith("(")) hand.push(numbers);
  else if (line.startsWith("Caras:")) faces = numbers;
  else if (/^(Jugada|Equipo_\d+) /.test(line)) console.log(line);

  if (line === "Ficha_a_Jugar:") {
    const fits = (head) => faces.length === 0 || faces.includes(head);
    const index = hand.findIndex((tile) => tile.some(fits));
    const head = hand[index].find(fits);
    answers = [index, head, head];
    hand[index] = []; // If it is refused, as a forced opening may be, the next try takes another.
  }
  if (/^(Ficha_a_Jugar|Cabeza|Cara):$/.test(line)) engine.stdin.write(`${answers.shift()}\n`);
}
