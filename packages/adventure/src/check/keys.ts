// JSON keeps only the last value of a key that is written twice, so the text itself is searched.
import { because, decodeText, fieldsOf, type Problem, parseJson, quote } from "@tartaria/core";
import { isXml } from "../tiled/file.js";
import type { World, WorldSource } from "../world/world.js";
import type { Finding } from "./scripts.js";
import { ignored } from "./settings.js";

/** A comment, a quoted text, a bare word, a brace, a colon or a line's end. Numbers and lists do not matter. */
const TOKENS =
  /\/\/[^\n]*|\/\*.*?\*\/|".*?(?<!\\)(?:\\\\)*"|'.*?(?<!\\)(?:\\\\)*'|[a-z_$\x80-\uffff][\w$\x80-\uffff]*|[{}:\n]/gis;

/** Every key that an object of a world's JSON has twice. JSON values, as in a recording, have none. */
export function findRepeatedKeys({ files }: World, source: WorldSource): Finding[] {
  if (typeof source !== "function") return [];
  return Object.keys(files).flatMap((file) => {
    const text = decodeText(source(file));
    return isXml(text) ? [] : inText(text).map((problem) => ignored(file, problem));
  });
}

// The text is known to be good JSON.
function inText(text: string): Problem[] {
  const problems: Problem[] = [];
  /** The line of each key, for each object that is open. */
  const open: Map<string, number>[] = [];
  let [line, word] = [1, ""];
  for (const [token] of text.replace(/\r\n?/g, "\n").matchAll(TOKENS)) {
    if (token.includes("\n")) line += token.split("\n").length - 1;
    if (token === "{") open.push(new Map());
    else if (token === "}") open.pop();
    else if (token === ":") {
      const key = keyOf(word);
      const first = open.at(-1)?.get(key);
      if (first) problems.push(repeated(key, first, line));
      open.at(-1)?.set(key, line);
    } else if (token.trim() && !token.startsWith("/")) word = token;
  }
  return problems;
}

function keyOf(word: string): string {
  if (word.includes("\\")) return Object.keys(fieldsOf(parseJson(`{${word}:0}`))).join();
  return /^["']/.test(word) ? word.slice(1, -1) : word;
}

function repeated(key: string, first: number, last: number): Problem {
  return because("repeated-key", {
    en: "the key {key} is written twice, on lines {first} and {last}, and only the last counts",
    es: "la clave {key} está escrita dos veces, en las líneas {first} y {last}, y solo cuenta la última",
    values: { key: quote(key), first, last },
  });
}
