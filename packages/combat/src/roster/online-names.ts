import {
  attempt,
  isObject,
  isTartariaError,
  type Localized,
  quote,
  TartariaError,
} from "@tartaria/core";
import type { Character } from "../character.js";
import { type FieldOptions, parseField } from "../fields.js";

/** Where names are asked for, and what they are checked against. */
export interface OnlineNamesOptions extends FieldOptions {
  /** The caller's `fetch`. The engine has no network of its own. */
  readonly fetch: (url: string, init: { signal: AbortSignal }) => Promise<Response>;
  /** By default `https://randomuser.me/api/`. */
  readonly address?: string;
}

/** Characters after asking for names. */
export interface NamedCharacters {
  /** With the names that came, or all as they were. */
  readonly characters: readonly Character[];
  /** Why they kept their offline names, if they did. */
  readonly warning?: Localized;
}

interface Person {
  readonly name?: { readonly first?: unknown };
  readonly login?: { readonly username?: unknown };
}

type Names = Pick<Character, "name" | "nickname">;

const RANDOM_USER_URL = "https://randomuser.me/api/";
const TIME_LIMIT_MS = 3000;
const REPLY_LIMIT = 1_000_000;

/** Renames characters from the Random User API. On any failure, or after 3 s, they stay as they are. */
export async function withOnlineNames(
  characters: readonly Character[],
  { fetch, address = RANDOM_USER_URL, ...checks }: OnlineNamesOptions,
): Promise<NamedCharacters> {
  try {
    // Twice as many as needed, since the API repeats first names.
    const people = await fetchPeople(fetch, address, 2 * characters.length);
    const names = usableNames(people, checks);
    if (names.length < characters.length) {
      const count = `${names.length}/${characters.length}`;
      throw failure({
        en: `too few usable names: ${count}`,
        es: `faltan nombres válidos: ${count}`,
      });
    }
    return {
      characters: characters.map((character, index) => ({ ...character, ...names[index] })),
    };
  } catch (error) {
    const cause = explain(error);
    const warning = {
      en: `Could not get online names (${cause.en}). Using the offline names.`,
      es: `No se pudieron obtener nombres en línea (${cause.es}). Se usan los nombres locales.`,
    };
    return { characters, warning };
  }
}

async function fetchPeople(
  fetch: OnlineNamesOptions["fetch"],
  address: string,
  count: number,
): Promise<readonly (Person | null)[]> {
  const url = new URL(address);
  url.searchParams.set("results", String(count));
  url.searchParams.set("inc", "name,login");
  const response = await fetch(url.href, { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
  const text = await readLimited(response);
  if (!response.ok) throw failure({ en: `HTTP ${response.status}`, es: `HTTP ${response.status}` });
  const reply: unknown = JSON.parse(text);
  const { error, results } = isObject(reply) ? reply : {};
  if (error) throw failure({ en: `it said ${quote(error)}`, es: `respondió ${quote(error)}` });
  if (Array.isArray(results)) return results;
  throw failure({ en: "the reply has no results", es: "la respuesta no trae resultados" });
}

async function readLimited({ body }: Response): Promise<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    text += part.value;
    if (text.length <= REPLY_LIMIT) continue;
    await reader?.cancel();
    throw failure({ en: "the reply is too long", es: "la respuesta es demasiado larga" });
  }
  return text;
}

function usableNames(people: readonly (Person | null)[], options: FieldOptions): Names[] {
  const names: Names[] = [];
  for (const person of people.slice(0, 200)) {
    const name = attempt(() => parseField("name", person?.name?.first, options));
    const nickname = attempt(() => parseField("nickname", person?.login?.username, options));
    if (isTartariaError(name) || isTartariaError(nickname)) continue;
    const repeats = names.some((other) => other.name === name || other.nickname === nickname);
    if (!repeats) names.push({ name, nickname });
  }
  return names;
}

function explain(error: unknown): Localized {
  if (isTartariaError(error)) return error.summary;
  if (error instanceof SyntaxError)
    return { en: "the reply is not JSON", es: "la respuesta no es JSON" };
  if (error instanceof Error && error.name === "TimeoutError") {
    return { en: "no answer within 3 s", es: "sin respuesta en 3 s" };
  }
  return { en: "the service cannot be reached", es: "no se puede conectar con el servicio" };
}

function failure(cause: Localized): TartariaError {
  return new TartariaError("names-unavailable", cause);
}
