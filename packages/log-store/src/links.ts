/**
 * A replay, or some rules, as a part of a URL.
 *
 * @module @tartaria/log-store/links
 */
import { isTartariaError, parseReplay, type Replay, TartariaError } from "@tartaria/core";
import { deflateSync, strFromU8, strToU8 } from "fflate/browser";
import { Inflate } from "pako";

const PREFIX = "1.";
const LONGEST_LINK = 500_000;
const LARGEST_REPLAY = 8 * 1024 * 1024;

const BROKEN = {
  en: "This link is broken. It may have been cut short when it was copied.",
  es: "Este enlace está roto. Quizá se cortó al copiarlo.",
};
const TOO_LARGE = {
  en: "This game is too long for a link. Export it from the log instead.",
  es: "Esta partida es demasiado larga para un enlace. Expórtala desde el registro.",
};

/** `1.` and the replay's JSON, deflated, in URL-safe Base64. Throws `too-large`. */
export function makeLink(replay: Replay): string {
  return packLink(replay);
}

/** Any JSON value, packed as a replay is. Throws `too-large`. */
export function packLink(value: object): string {
  const json = strToU8(JSON.stringify(value));
  const digits = btoa(strFromU8(deflateSync(json, { level: 9 }), true));
  const link = PREFIX + digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (json.length <= LARGEST_REPLAY && link.length <= LONGEST_LINK) return link;
  throw new TartariaError("too-large", TOO_LARGE);
}

/** The replay in a link, not yet run. Throws `invalid-link`, `too-large`, or as `parseReplay` does. */
export function parseLink(link: string): Replay {
  return parseReplay(unpackLink(link));
}

/** The unchecked value in a link. Throws `invalid-link`, `too-large` or `newer-format`. */
export function unpackLink(link: string): unknown {
  if (link.length > LONGEST_LINK) throw new TartariaError("too-large", TOO_LARGE);
  if (!link.startsWith(PREFIX)) {
    if (!/^\d+\./.test(link)) throw new TartariaError("invalid-link", BROKEN);
    throw new TartariaError("newer-format", {
      en: "A later version of Tartaria made this link. Update Tartaria.",
      es: "Este enlace es de una versión posterior de Tartaria. Actualiza Tartaria.",
    });
  }
  // A link at the end of a sentence often takes its full stop or bracket along.
  const digits = link.slice(PREFIX.length).replace(/[.,;:!?)\]]{1,4}$/, "");
  return unpack(digits);
}

// This is pako's reader, since fflate's takes seconds over a link of many empty blocks.
function unpack(digits: string): unknown {
  const decoder = new TextDecoder();
  let json = "";
  const inflate = new Inflate({ raw: true });
  inflate.onData = (part) => {
    json += decoder.decode(part, { stream: true });
    if (json.length > LARGEST_REPLAY) throw new TartariaError("too-large", TOO_LARGE);
  };
  try {
    inflate.push(strToU8(atob(digits.replaceAll("-", "+").replaceAll("_", "/")), true));
    if (inflate.ended && !inflate.err) return JSON.parse(json);
  } catch (error) {
    if (isTartariaError(error)) throw error;
  }
  throw new TartariaError("invalid-link", BROKEN);
}
