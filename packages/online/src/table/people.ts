// Who a person is at a table: the key that their seat is kept under, and their name.
import { createHash } from "node:crypto";
import {
  attempt,
  expected,
  isTartariaError,
  nameKey,
  printable,
  TartariaError,
} from "@tartaria/core";
import { refusal } from "../protocol/refusals.js";
import { newSecretSeed } from "../protocol/secrets.js";
import type { Person } from "./entries.js";
import type { Table } from "./table.js";

const LONGEST_NAME = 24;

/** Someone whom the product that runs a server knows. */
export interface User {
  /** What their seats belong to. No client is sent it. */
  readonly id: string;
  /** What everyone at a table calls them. Two users may have the same. */
  readonly name: string;
}

/** What is stored in place of a token. */
export function keyOf(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

/** A user's key. No token has a space, so none has the same key. */
export function keyOfUser({ id }: User): string {
  return keyOf(`user ${id}`);
}

/** Someone with a token, under the name that they typed. Throws if that name will not do for a seat. */
export function asGuest(
  table: Table,
  seat: number,
  key: string,
  typed: string | undefined,
): Person {
  const name = tidy(typed ?? "");
  if (!isFit(name)) throw invalidName(typed);
  if (isTaken(table, name)) throw refusal("name-taken");
  tryName(table, seat, name);
  return { name, key };
}

/** A user. No name keeps one from a seat: if the game cannot use theirs, it gets one that it can. */
export function asUser(table: Table, seat: number, user: User): Person {
  const short = tidy([...tidy(user.name)].slice(0, LONGEST_NAME).join(""));
  const numbered = `${[...short].slice(0, LONGEST_NAME - 3).join("")} ${seat + 1}`;
  const alias =
    [short, tidy(numbered)].find(
      (name) =>
        isFit(short) &&
        !isTaken(table, name) &&
        !isTartariaError(attempt(() => tryName(table, seat, name))),
    ) ?? table.names()[seat];
  const { id, name } = user;
  return { name, key: keyOfUser(user), user: id, ...(alias !== name && { alias }) };
}

function tidy(typed: string): string {
  return typed.trim().replace(/\s+/g, " ").normalize("NFC");
}

function isFit(name: string): boolean {
  const isVisible = /[\p{L}\p{N}\p{S}\p{P}]/u.test(nameKey(name));
  return isVisible && [...name].length <= LONGEST_NAME && printable(name) === name;
}

function isTaken({ aliases }: Table, name: string): boolean {
  return aliases.some((other) => other !== undefined && nameKey(other) === nameKey(name));
}

// The game may have rules of its own for names.
function tryName(table: Table, seat: number, name: string): void {
  const names = table.names(table.aliases.with(seat, name));
  table.hosted.start(table.opened.settings, names, newSecretSeed());
}

function invalidName(typed: string | undefined): TartariaError {
  const allowed = {
    en: `a name of 1 to ${LONGEST_NAME} characters, with no control character`,
    es: `un nombre de 1 a ${LONGEST_NAME} caracteres, sin caracteres de control`,
  };
  const summary = { en: "That name cannot be used.", es: "Ese nombre no se puede usar." };
  return new TartariaError("invalid-name", summary, [expected(allowed, typed)]);
}
