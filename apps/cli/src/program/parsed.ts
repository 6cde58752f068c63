// What commander parses out of a command line, worked out as types from how a command is declared.

/**
 * The options that some flags give. `--date-order <dmy|mdy>` gives `dateOrder`, `-n <N>` gives `n`,
 * and `--no-log` gives `log`. An option may be missing unless its flag is `required`.
 */
export type ParsedOptions<Flag extends { readonly flags: string }> = {
  readonly [Each in Extract<Flag, Mandatory> as OptionName<Each["flags"]>]: OptionValue<Each>;
} & {
  readonly [Each in Exclude<Flag, Mandatory> as OptionName<Each["flags"]>]?: OptionValue<Each>;
};

/** The arguments of a usage such as `import <FILE>` or `show [ID]`. */
export type ParsedArguments<Usage> = Usage extends `${string} ${infer Rest}`
  ? [
      Rest extends `<${string}...>`
        ? string[]
        : Rest extends `<${string}`
          ? string
          : string | undefined,
      ...ParsedArguments<Rest>,
    ]
  : [];

/**
 * Stands for each option that a handler reads and no flag gives. No option has this type, so the
 * compiler refuses the handler, and its message names the option.
 */
export type MissingOptions<Read, Given> = {
  readonly [Name in Exclude<keyof Read, keyof Given>]: { readonly noFlagGives: Name };
};

interface Mandatory {
  readonly required: true;
}

/** The long name if there is one, or else the letter. */
type OptionName<Syntax> = Syntax extends `${infer Names} ${"<" | "["}${string}`
  ? OptionName<Names>
  : Syntax extends `--no-${infer Negated}`
    ? CamelCase<Negated>
    : Syntax extends `${string}--${infer Long}`
      ? CamelCase<Long>
      : Syntax extends `-${infer Letter}`
        ? Letter
        : never;

type CamelCase<Words extends string> = Words extends `${infer First}-${infer Rest}`
  ? `${First}${Capitalize<CamelCase<Rest>>}`
  : Words;

/** What the flag's `read` returns; any text if it has none; a boolean if it takes no value, or is given none. */
type OptionValue<Flag> = Flag extends { readonly takes: { read(text: string): infer Value } }
  ? Exclude<Value, undefined>
  : Flag extends { readonly repeats: true }
    ? string[]
    : Flag extends { readonly flags: `${string} <${string}>` }
      ? string
      : Flag extends { readonly flags: `${string} [${string}]` }
        ? string | true
        : boolean;
