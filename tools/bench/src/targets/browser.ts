/// <reference lib="dom" />
// The bot's whole game on the built site, in headless Chromium with no GPU.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { CLI, type Comparison, type Target } from "../measure.js";

interface Readings {
  /** The milliseconds of processor time of each frame, by the name of the place. */
  readonly frames: Map<string, number[]>;
  /** The megabytes in use after each stretch of frames. */
  readonly memory: number[];
}

/** An event of Chromium's trace. `tts` is its thread's processor time, in microseconds. */
interface Stamp {
  readonly name: string;
  readonly tts: number;
  readonly args: { readonly data: { readonly message: string } };
}

/** The page's frames, once they are ours to give. */
interface Held {
  waiting: FrameRequestCallback[];
  now: number;
}

const BUDGET_MS = 4;
const STRETCH = 2000;
/** A place that is passed in fewer frames has no 95th percentile to speak of. */
const FEWEST_FRAMES = 200;

let readings: Promise<Readings> | undefined;

/** The time of a frame in the busiest place, and the growth of memory. One game gives both. */
export const BROWSER: readonly Target[] = [
  {
    name: "frame",
    against: "the budget",
    unit: "ms",
    goal: ["at most", 1],
    measure: async () => {
      const places = [...(await playOnce()).frames]
        .filter(([, times]) => times.length >= FEWEST_FRAMES)
        .map(([name, times]) => ({
          name,
          time: times.sort((one, other) => one - other)[Math.floor(times.length * 0.95)] ?? 0,
        }));
      const busiest = places.reduce((one, other) => (other.time > one.time ? other : one));
      process.stderr.write(`The busiest of ${places.length} places: ${busiest.name}\n`);
      return ratioOf(busiest.time, BUDGET_MS);
    },
  },
  {
    name: "frame-memory",
    against: "the first half",
    unit: "MB",
    goal: ["at most", 1.1],
    measure: async () => {
      const { memory } = await playOnce();
      const half = memory.length >> 1;
      return ratioOf(Math.max(...memory.slice(half)), Math.max(...memory.slice(0, half)));
    },
  },
];

function ratioOf(product: number, baseline: number): Comparison {
  return { product, baseline, ratio: product / baseline };
}

function playOnce(): Promise<Readings> {
  readings ??= withPage(async (page) => {
    const result: Readings = { frames: new Map(), memory: [] };
    const session = await page.context().newCDPSession(page);
    await page.waitForSelector(".demo-bar");
    // A click wakes the sound, so that its work is counted too.
    await page.mouse.click(640, 400);
    while ((await page.locator(".demo-bar [role=status]").count()) === 0) {
      for (const [place, time] of await timeFrames(page)) {
        if (!result.frames.get(place)?.push(time)) result.frames.set(place, [time]);
      }
      await session.send("HeapProfiler.collectGarbage");
      const heap = await session.send("Runtime.getHeapUsage");
      result.memory.push(
        (heap.usedSize + heap.embedderHeapUsedSize + heap.backingStorageSize) / 2 ** 20,
      );
    }
    return result;
  });
  return readings;
}

async function withPage<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath =
    process.env.TARTARIA_CHROMIUM ||
    folders.map((folder) => join(folder, "chromium")).find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on PATH or in TARTARIA_CHROMIUM");
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  const server = spawn(process.execPath, [CLI, "web", "--port", "0", "--json"]);
  try {
    const [line] = await once(server.stdout, "data");
    const page = await browser.newPage({
      viewport: { width: 1280, height: 800 },
      locale: "en",
      serviceWorkers: "block",
    });
    await page.addInitScript(() => {
      const held: Held = { waiting: [], now: 0 };
      Object.assign(window, {
        held,
        requestAnimationFrame: (next: FrameRequestCallback) => held.waiting.push(next),
      });
    });
    await page.goto(`${JSON.parse(line).url}#/adventure/demo/7`);
    return await work(page);
  } finally {
    server.kill();
    await browser.close();
  }
}

// A page cannot read its own processor time, which a busy machine hardly changes, but a trace has it.
async function timeFrames(page: Page): Promise<[place: string, time: number][]> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ["-*", "devtools.timeline"] });
  await page.evaluate(giveFrames, STRETCH);
  const events: Stamp[] = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const stamps = events.filter(({ name }) => name === "TimeStamp");
  return stamps.flatMap(({ tts, args }, index): [string, number][] => {
    const start = stamps[index - 1];
    return start?.args.data.message === "start"
      ? [[args.data.message, (tts - start.tts) / 1000]]
      : [];
  });
}

// Runs in the page. Between the two stamps are the bot, the model, the panels, layout, and the pixels.
async function giveFrames(count: number): Promise<void> {
  const { held } = window as unknown as { held: Held };
  const { timeStamp } = console;
  const root = document.querySelector("tartaria-adventure")?.shadowRoot;
  if (!root) throw new Error("The page has no adventure");
  const canvas = root.querySelector("canvas")?.getContext("2d");
  for (let frame = 0; frame < count && !root.querySelector(".demo-bar [role=status]"); frame++) {
    // Reading takes most of the demo's time and none of its work, so it goes eight ticks to a frame.
    held.now += (root.querySelector(".dialogue") ? 8000 : 1000) / 60;
    timeStamp("start");
    for (const next of held.waiting.splice(0)) next(held.now);
    await Promise.resolve();
    document.body.getBoundingClientRect();
    canvas?.getImageData(0, 0, 1, 1);
    timeStamp(root.querySelector(".quest-hud")?.ariaLabel ?? "The ending");
    const ending = root.querySelector<HTMLElement>(".ending button");
    ending?.click();
    if (ending || frame % 30 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
}
