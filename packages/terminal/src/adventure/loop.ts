import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { Clock } from "@tartaria/adventure/front-end";
import type { Io } from "../io.js";
import { interrupted } from "../stops.js";
import type { Controller } from "./controller.js";
import { drawScreen } from "./screen.js";

// The second screen, no cursor, and no wrapping; and back.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[2J";
const LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const FRAME_MS = 1000 / 30;

/** Runs a game in real time until the player leaves. The terminal is restored however that happens. */
export async function runInTerminal(io: Io, controller: Controller): Promise<void> {
  const { stdin, stdout } = process;
  let stopped = false;
  let shown: string[] = [];
  const stop = (): void => {
    stopped = true;
  };
  const keys: string[] = [];
  const onKey = (text: string | undefined, { name, ctrl, meta }: Key): void => {
    // Escape and a key straight after it arrive as one.
    if (meta && name !== "escape") keys.push("escape");
    if (ctrl && name === "c") stop();
    else keys.push(ctrl && name === "d" ? "q" : (name ?? text ?? ""));
  };
  const onResize = (): void => {
    shown = [];
    stdout.write("\x1b[2J");
  };

  // By default Node waits half a second to see whether an Escape starts a longer sequence.
  emitKeypressEvents(stdin, { escapeCodeTimeout: 40 } as unknown as Interface);
  stdin.setRawMode(true).on("keypress", onKey).on("error", stop).on("end", stop).resume();
  stdout.on("resize", onResize).write(ENTER);
  try {
    const clock = new Clock();
    while (!controller.leaving) {
      if (stopped) throw interrupted();
      for (let due = clock.ticksAt(performance.now()); due > 0; due--) {
        // A key a tick, so that a turn followed at once by a shot still turns.
        const key = keys.shift();
        if (key !== undefined) controller.press(key);
        controller.tick();
      }
      const room = { width: io.width, height: stdout.rows || 24 };
      const lines = drawScreen(controller, io.colors, room);
      const changes = lines.map((line, row) =>
        line === shown[row] ? "" : `\x1b[${row + 1}H\x1b[2K${line}`,
      );
      stdout.write(changes.join(""));
      shown = lines;
      await io.signals.interruptibly(new Promise((resolve) => setTimeout(resolve, FRAME_MS)));
    }
  } finally {
    stdout.off("resize", onResize).write(LEAVE);
    stdin.off("keypress", onKey).off("end", stop).setRawMode(false).pause();
  }
}
