// A bot that takes its first option, and misbehaves as its argument says: on the third turn of each
// process, so that it has to be started again. It notes its pid, and all that it is sent.
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const habit = process.argv[2];
const say = (value) => console.log(JSON.stringify(value));
const linger = () => setInterval(() => {}, 1000);
appendFileSync("pids", `${process.pid}\n`);

if (habit === "stubborn" || habit === "stuck") {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
  appendFileSync("pids", `${spawn("sleep", ["120"]).pid}\n`);
  linger();
}

const misdeeds = {
  slow: (id) => setTimeout(() => say({ id, choice: 0 }), 60_000),
  silent: () => {},
  stuck: () => appendFileSync("stuck", "!"),
  crashing: () => {
    console.error("out of ideas");
    process.exit(3);
  },
  illegal: (id) => say({ id, choice: 99 }),
  stale: (id) => say({ id: id - 1, choice: 0 }),
  chatty: () => console.log("thinking \x1b[31m…"),
  flooding: () => setInterval(() => process.stdout.write("x".repeat(50_000))),
};

createInterface({ input: process.stdin }).on("line", (line) => {
  appendFileSync(`sent-${process.pid}`, `${line}\n`);
  const { type, id } = JSON.parse(line);
  if (habit === "mute") return;
  if (type === "hello") say({ name: habit });
  else if (type !== "turn" && habit !== "eager") return;
  else if (id === 3 && misdeeds[habit]) misdeeds[habit](id);
  else if (habit === "windows") process.stdout.write(`\ufeff{"id":${id},"choice":0}\r\n\r\n`);
  else say({ id, choice: 0 });
});
