import { deflateRawSync } from "node:zlib";
import { parseReplay } from "@tartaria/core";
import { makeLink, parseLink } from "@tartaria/log-store/links";
import { replayAny } from "../replay-any.js";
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
      return replayAny(replay);
    },
  };
}
