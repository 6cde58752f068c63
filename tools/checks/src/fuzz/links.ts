import { deflateRawSync } from "node:zlib";
import { loadGame } from "@tartaria/app-kit";
import { makeLink, parseLink } from "@tartaria/app-kit/links";
import { parseReplay } from "@tartaria/core";
import type { Target } from "./case.js";
import { jsonFixtures } from "./shared.js";

/** Replay links: changed as text, or packed anew after their replay is changed. */
export function links(): Target {
  const replays = jsonFixtures(/^(combat-classic|domino-block)\./).map(parseReplay);
  const texts = replays.map((replay) => Buffer.from(makeLink(replay)));
  return {
    samples: [...texts, ...texts, ...replays],
    run: async (input) => {
      const packed = (): string => `1.${deflateRawSync(input).toString("base64url")}`;
      const replay = parseLink(input.includes('"format"') ? packed() : input.toString());
      return (await loadGame(replay.game)).replay(replay);
    },
  };
}
