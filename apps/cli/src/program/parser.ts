import { TartariaError } from "@tartaria/core";
import { Command, type Option } from "commander";
import { closestMatch } from "leven";

/**
 * Commander, with its errors in both languages. It calls one of these methods with the particulars
 * of each mistake. They are no part of its public types, so `usage.test.ts` tries every one.
 */
export class Parser extends Command {
  override createCommand(name?: string): Parser {
    return new Parser(name);
  }

  missingArgument(name: string): never {
    this.refuse(`Missing required argument '${name}'`, `Falta el argumento '${name}'`);
  }

  optionMissingArgument({ flags }: Option): never {
    this.refuse(`Option '${flags}' argument missing`, `Falta el valor de la opción '${flags}'`);
  }

  missingMandatoryOptionValue({ flags }: Option): never {
    this.refuse(`Missing required option '${flags}'`, `Falta la opción '${flags}'`);
  }

  _conflictingOption({ long: one }: Option, { long: other }: Option): never {
    this.refuse(`${one} cannot be used with ${other}`, `${one} no puede usarse con ${other}`);
  }

  _excessArguments(): never {
    this.refuse(`Too many arguments for '${this.name()}'`, `Sobran argumentos en '${this.name()}'`);
  }

  unknownOption(flag: string): never {
    const known = lineOf(this).flatMap(({ options }) => options.flatMap(({ long }) => long ?? []));
    this.refuse(`Unknown option '${flag}'`, `No existe la opción '${flag}'`, flag, known);
  }

  unknownCommand(): never {
    const [name, known] = [this.args[0], this.commands.map((command) => command.name())];
    this.refuse(`Unknown command '${name}'`, `No existe la orden '${name}'`, name, known);
  }

  private refuse(en: string, es: string, typed = "", known: readonly string[] = []): never {
    const meant = closestMatch(typed, known, { maxDistance: Math.min(2, typed.length >> 1) });
    const help = [...lineOf(this).map((command) => command.name()), "--help"].join(" ");
    throw new TartariaError("bad-usage", {
      en: `${en}.${meant ? ` Did you mean ${meant}?` : ""} See "${help}".`,
      es: `${es}.${meant ? ` ¿Quisiste decir ${meant}?` : ""} Mira "${help}".`,
    });
  }
}

// A command, after all those that it is part of.
function lineOf(command: Command): Command[] {
  return command.parent ? [...lineOf(command.parent), command] : [command];
}
