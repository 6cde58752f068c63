import { type Localized, quote, TartariaError } from "@tartaria/core";
import { type Command, Option } from "commander";
import type { Io } from "../io/io.js";

/** A flag of a command. */
export interface Flag {
  /** As commander writes it, such as `--seed <S>`. */
  readonly flags: string;
  readonly about: Localized;
  /** What its value may be. Without this, any text. */
  readonly takes?: Values;
  /** The flags, by their names in the parsed options, that it cannot be used with. */
  readonly conflicts?: readonly string[];
  readonly required?: boolean;
}

/** The values that a flag takes. */
export interface Values {
  readonly allowed: Localized;
  /** Returns undefined for a value that is not allowed. */
  readonly read: (text: string) => unknown;
}

/** What a command does, given its parsed options and then its arguments. */
export type Action = (io: Io, options: never, ...args: never[]) => Promise<void>;

/** A command, or a group of them. */
export interface Definition {
  /** Its name and arguments, such as `show [ID]`. */
  readonly usage: string;
  readonly about: Localized;
  /** Command lines for its help, each without the word `tartaria`. */
  readonly examples: readonly string[];
  readonly flags?: readonly Flag[];
  readonly commands?: readonly Definition[];
  /** Imports its action, so that no command pays for another's code. */
  readonly load?: () => Promise<Action>;
}

/** Gives a commander command all that a definition says. */
export function define(io: Io, command: Command, definition: Definition): void {
  const { about, examples, flags = [], commands = [], load } = definition;
  const title = io.say({ en: "Examples:", es: "Ejemplos:" });
  const lines = examples.map((example) => `  tartaria ${example}`.trimEnd());
  command.description(io.say(about)).addHelpText("after", ["", title, ...lines].join("\n"));
  for (const flag of flags) command.addOption(makeOption(io, flag));
  for (const inner of commands) define(io, command.command(inner.usage), inner);
  if (!load) return;
  command.action(async () => {
    const action = await load();
    await action(io, command.opts() as never, ...(command.processedArgs as never[]));
  });
}

/** Takes one of some words. */
export function oneOf(...words: readonly string[]): Values {
  const list = words.join(", ");
  return {
    allowed: { en: `one of: ${list}`, es: `uno de estos: ${list}` },
    read: (text) => words.find((word) => word === text),
  };
}

/** Takes a whole number in a range. */
export function wholeNumber(least: number, most: number): Values {
  return {
    allowed: {
      en: `a whole number from ${least} to ${most}`,
      es: `un número entero de ${least} a ${most}`,
    },
    read: (text) =>
      /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most
        ? Number(text)
        : undefined,
  };
}

function makeOption(io: Io, { flags, about, takes, conflicts = [], required }: Flag): Option {
  const option = new Option(flags, io.say(about)).conflicts([...conflicts]);
  option.makeOptionMandatory(required === true);
  if (!takes) return option;
  return option.argParser((text) => {
    const value = takes.read(text);
    if (value !== undefined) return value;
    const name = option.long ?? option.short;
    throw new TartariaError("bad-usage", {
      en: `${name}: found ${quote(text)}; expected ${takes.allowed.en}.`,
      es: `${name}: se encontró ${quote(text)}; se esperaba ${takes.allowed.es}.`,
    });
  });
}
