// A whole game takes too long in real time, so this one goes through the terminal's controller and
// screen with no clock: the bot decides, and each of its inputs is made by pressing keys.
import { type Input, progressOf, start } from "@tartaria/adventure";
import { createBot } from "@tartaria/adventure/bots";
import { loadTartaria } from "@tartaria/adventure/tartaria";
import pc from "picocolors";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { Controller } from "../src/adventure/controller.js";
import { drawScreen } from "../src/adventure/screen.js";

const world = loadTartaria();
const PAD = ["7", "up", "9", "left", "x", "right", "1", "down", "3"];
const PAGES: Record<string, string> = { equip: "i", use: "i", learn: "k" };
const squeeze = (text: string) => text.replace(/[│❯\s]/g, "");

test.each(["en", "es"] as const)(
  "the game is played to its end by keys in 80 × 24, in %s",
  (language) => {
    const game = start({ seed: 1, world });
    const controller = new Controller(game, language, () => {});
    const look = () => {
      const lines = drawScreen(controller, pc.createColors(false), { width: 80, height: 24 });
      expect([lines.length, Math.max(...lines.map((line) => stringWidth(line))) <= 80]).toEqual([
        24,
        true,
      ]);
      const { talk } = game.view();
      const keys =
        talk && !controller.page ? [talk.text, ...talk.answers.map(({ text }) => text)] : [];
      for (const key of keys)
        expect(squeeze(lines.join(""))).toContain(squeeze(controller.words.text(key)));
    };
    const pick = (input: Input) => {
      const page = PAGES[input.type];
      if (page) controller.press(page);
      const { entries } = controller.panel(game.view())!;
      const place = entries.findIndex(
        (entry) => JSON.stringify(entry.input) === JSON.stringify(input),
      );
      controller.press("1");
      while (controller.cursor % entries.length !== place) controller.press("down");
      look();
      controller.press("return");
      if (page) controller.press("escape");
    };

    let drawing = false;
    for (const input of createBot(game, { complete: language === "es" })) {
      if (game.state.talk || game.state.tick % 500 === 0) look();
      if (game.state.talk || game.state.shop) drawing = false;
      if (input.type === "move") {
        if (input.draw !== drawing) controller.press("space");
        drawing = input.draw;
        controller.press(PAD[3 * input.y + input.x + 4]!);
        controller.tick();
      } else if (input.type === "interact") controller.press("e");
      else pick(input);
    }
    expect(progressOf(game)).toMatchObject({ finished: true, knighted: true });
    for (const page of "jikmml?") {
      controller.press(page);
      look();
    }
  },
);
