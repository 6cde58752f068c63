// A front end for the line protocol, as a stranger would write it: it shares no code with the
// engine and knows no rules, so it finds a legal play by trying them. It gives one wrong answer of
// each kind too. Usage: front-end.mjs ANSWERS COMMAND...; it closes the pipe after so many answers.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

const [limit, command, ...args] = process.argv.slice(2);
const engine = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
const closed = once(engine, "close");
const report = { lines: [], wrong: 0, wrongRefused: 0 };
const wrongPlays = [
  ["99", "0", "0"],
  ["-1", "0", "0"],
  ["one", "two", "three"],
  ["", "", ""],
  ["0", "77", "0"],
];
const wrongDiscards = ["0 0", "0 99", "", "a b", "0 1 2 3 4"];
let hand = [];
let faces = [];
let required = 0;
let tries = [];
let answers = [];
let sent = 0;
let awaitingRefusal = false;

function answer(text) {
  if (sent++ < Number(limit)) engine.stdin.write(` ${text} \r\n`);
  else engine.stdin.end();
}

function wrong(list) {
  const next = list.shift();
  awaitingRefusal = next !== undefined;
  if (awaitingRefusal) report.wrong++;
  return next;
}

for await (const line of createInterface({ input: engine.stdout })) {
  report.lines.push(line);
  const numbers = line.match(/\d+/g)?.map(Number) ?? [];
  if (line.startsWith("Mano ")) [hand, tries] = [[], []];
  else if (line.startsWith("( ")) hand.push(numbers);
  else if (line.startsWith("Caras:")) faces = numbers;
  else if (line.startsWith("Descartes Obligatorios")) [required] = numbers;
  else if (line === "Jugada No Valida" && awaitingRefusal) report.wrongRefused++;
  else if (line === "Fichas_a_Descartar:") {
    answer(wrong(wrongDiscards) ?? [...hand.keys()].slice(-required).join(sent % 2 ? ", " : " "));
  } else if (line === "Ficha_a_Jugar:") {
    if (tries.length === 0) {
      const open = faces.length > 0 ? faces : [42];
      tries = hand.flatMap((tile, index) =>
        tile.flatMap((head) => open.map((face) => [index, head, face])),
      );
    }
    answers = wrong(wrongPlays) ?? tries.shift();
    answer(answers[0]);
  } else if (line === "Cabeza:") answer(answers[1]);
  else if (line === "Cara:") answer(answers[2]);
}
const [code] = await closed;
console.log(JSON.stringify({ ...report, code }));
