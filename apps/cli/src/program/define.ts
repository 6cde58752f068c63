import { findName, type Localized, quote, readWholeNumber, TartariaError } from "@tartaria/core";
import type { Io } from "@tartaria/terminal/io";
import { type Command, Option } from "commander";
import type { MissingOptions, ParsedArguments, ParsedOptions } from "./parsed.js";
import { translatePlaceholders } from "./translate.js";

/** A flag of a command, with its help in `en` and `es`. Declare a shared one `as const satisfies Flag`, to keep its exact type. */
export interface Flag extends Localized {
  /** As commander writes it, such as `--seed <S>`. */
  readonly flags: string;
  /** What its value may be. Without this, any text. */
  readonly takes?: Values;
  /** The flags, by their names in the parsed options, that it cannot be used with. */
  readonly conflicts?: readonly string[];
  readonly required?: boolean;
  /** Whether it may be given many times. Its option is then a list of texts. */
  readonly repeats?: boolean;
}

/** The values that a flag takes. */
export interface Values<Value = unknown> {
  readonly allowed: Localized;
  /** Returns undefined for a value that is not allowed. */
  readonly read: (text: string) => Value | undefined;
}

/** What a command does, given its parsed options and then its arguments. */
type Handler<Options, Arguments extends unknown[]> = (
  io: Io,
  options: Options,
  ...args: Arguments
) => Promise<void>;

/** What the help says of a command, or of a group of them. */
interface Help<Usage extends string = string> extends Localized {
  /** Its name and arguments, such as `show [ID]`. */
  readonly usage: Usage;
  /** Command lines for its help, each without the word `tartaria`. */
  readonly examples: readonly string[];
}

/** A group of commands, or a command that {@link command} has made. */
export interface Definition extends Help {
  readonly flags?: readonly Flag[];
  readonly commands?: readonly Definition[];
  /** Runs the command with what commander has parsed. */
  readonly run?: Handler<object, unknown[]>;
}

/** A command as it is declared. `Read` is the type that its handler gives to its options. */
interface Declaration<Usage extends string, Flags extends Flag, Read> extends Help<Usage> {
  readonly flags: readonly Flags[];
  /** Whether the handler writes to `--output` itself. Otherwise, all that it prints goes there. */
  readonly writesOutput?: boolean;
  /** Imports its handler, so that no command pays for another's code. */
  readonly load: () => Promise<
    // The first type only finds `Read`. The second is the check.
    Handler<Read, never> & NoInfer<Handler<GivenOptions<Flags, Read>, ParsedArguments<Usage>>>
  >;
}

type GivenOptions<Flags extends Flag, Read> = ParsedOptions<Flags> &
  MissingOptions<Read, ParsedOptions<Flags>>;

/**
 * Declares a command. It does not compile if the handler reads an option that no flag gives, reads
 * one as the wrong type, or counts on an option or an argument that may be left out.
 */
export function command<const Usage extends string, const Flags extends Flag, Read>({
  load,
  writesOutput,
  ...declared
}: Declaration<Usage, Flags, Read>): Definition {
  return {
    ...declared,
    run: async (io, options, ...args) => {
      const handler: Handler<GivenOptions<Flags, Read>, ParsedArguments<Usage>> = await load();
      // Commander's results have no types, but it parsed them by these very flags and this usage.
      const run = (): Promise<void> =>
        handler(io, options as GivenOptions<Flags, Read>, ...(args as ParsedArguments<Usage>));
      const { output = "-" }: { readonly output?: string } = options;
      if (output === "-" || writesOutput) await run();
      else await (await import("@tartaria/terminal/output")).withOutputFile(io, output, run);
    },
  };
}

/** Gives a commander command all that a definition says. */
export function define(io: Io, target: Command, definition: Definition): void {
  const { examples, flags = [], commands = [], run } = definition;
  const title = io.say({ en: "Examples:", es: "Ejemplos:" });
  const lines = examples.map((example) => `  tartaria ${example}`.trimEnd());
  target.description(io.say(definition)).addHelpText("after", ["", title, ...lines].join("\n"));
  for (const flag of flags) target.addOption(makeOption(io, flag));
  for (const inner of commands)
    define(io, target.command(translatePlaceholders(io, inner.usage)), inner);
  if (run) target.action(() => run(io, target.opts(), ...target.processedArgs));
}

/** Takes one of some words, in any case. */
export function oneOf<const Word extends string>(...words: readonly Word[]): Values<Word> {
  const list = words.join(", ");
  return {
    allowed: { en: `one of: ${list}`, es: `uno de estos: ${list}` },
    read: (text) => findName(text, words),
  };
}

/** Takes a whole number in a range. */
export function wholeNumber(least: number, most: number): Values<number> {
  return {
    allowed: {
      en: `a whole number from ${least} to ${most}`,
      es: `un número entero de ${least} a ${most}`,
    },
    read: (text) => {
      const number = readWholeNumber(text);
      return number !== undefined && number >= least && number <= most ? number : undefined;
    },
  };
}

function makeOption(io: Io, flag: Flag): Option {
  const { flags, takes, conflicts = [], required, repeats } = flag;
  const option = new Option(translatePlaceholders(io, flags), io.say(flag));
  option.conflicts([...conflicts]).makeOptionMandatory(required === true);
  if (repeats) return option.argParser((text, earlier: string[] = []) => [...earlier, text]);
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
