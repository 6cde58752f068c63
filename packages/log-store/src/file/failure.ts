import { describeSystemError, TartariaError } from "@tartaria/core";

/** The operating system's code for an error, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** A failure of the file system as a coded error that names the path. */
export function failure(doing: "read" | "write", path: string, error: unknown): TartariaError {
  const cause = describeSystemError(error);
  const verb =
    doing === "read" ? { en: "read", es: "leer" } : { en: "write to", es: "escribir en" };
  const summary = {
    en: `Could not ${verb.en} the log ${path}: ${cause.en}.`,
    es: `No se pudo ${verb.es} el registro ${path}: ${cause.es}.`,
  };
  return Object.assign(new TartariaError(`log-${doing}-failed`, summary), { cause: error });
}
