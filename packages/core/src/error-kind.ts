import { because, type Cause, expected, type Wording } from "./causes.js";
import {
  attempt,
  isTartariaError,
  type Problem,
  problemAt,
  problemsOf,
  TartariaError,
} from "./errors.js";
import type { Localized } from "./language.js";

/** The errors that share a code and a summary, such as all those of a bad map. Only their problems differ. */
export class ErrorKind {
  private readonly code: string;
  private readonly summary: Localized;

  constructor(code: string, summary: Localized) {
    this.code = code;
    this.summary = summary;
  }

  /** The error with these problems. */
  with(problems: readonly Problem[]): TartariaError {
    return new TartariaError(this.code, this.summary, problems);
  }

  /** The error about one field. An empty path means the whole input. */
  at(path: string, cause: Cause): TartariaError {
    return this.with([path ? { ...cause, path } : cause]);
  }

  /** The error for a field whose value is not allowed. */
  expected(path: string, allowed: Localized, found: unknown): TartariaError {
    return this.at(path, expected(allowed, found));
  }

  /** The error for a field, with a cause of its own. */
  because<Text extends string>(path: string, code: string, wording: Wording<Text>): TartariaError {
    return this.at(path, because(code, wording));
  }

  /** Reads a part of an input. Whatever refuses the part becomes this error, unless the part is only too new. */
  within<Value>(path: string, read: () => Value): Value {
    const result = attempt(read);
    if (!isTartariaError(result)) return result;
    if (result.code === "newer-format") throw result;
    throw this.with(problemsOf(result).map((problem) => problemAt(path, problem)));
  }
}

/** Any game's error for its rules. */
export const INVALID_RULES = /* @__PURE__ */ new ErrorKind("invalid-rules", {
  en: "The rules are not valid.",
  es: "Las reglas no son válidas.",
});

/** Any game's error for the setup of a match. */
export const INVALID_SETUP = /* @__PURE__ */ new ErrorKind("invalid-setup", {
  en: "The match cannot start.",
  es: "La partida no puede empezar.",
});
