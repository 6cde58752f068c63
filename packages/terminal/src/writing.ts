// The one way that the command replaces a user's files.

import {
  accessSync,
  closeSync,
  constants,
  fsyncSync,
  openSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { describeSystemError, fieldsOf, TartariaError } from "@tartaria/core";
import stubbornFs from "stubborn-fs";

/** On Windows a virus scanner or an indexer may hold a new file for a moment, and a rename then fails. */
const RENAME_PATIENCE = { timeout: 2000 };
const ANY_WRITE_PERMISSION = 0o222;

/**
 * New content for a file, which replaces the old in one step, so that a crash leaves the old whole.
 * The file keeps its mode, and a read-only one is refused. Each step throws `write-failed`.
 */
export class Draft {
  private readonly path: string;
  private readonly file: number;
  /** Absent for a device or a pipe, which is written to and not replaced. */
  private readonly move: { readonly from: string; readonly to: string } | undefined;
  private open = true;

  constructor(path: string) {
    this.path = path;
    const old = writing(path, () => statSync(path, { throwIfNoEntry: false }));
    if (isReadOnly(path)) throw readOnly(path);
    if (!old || old.isFile()) {
      const to = old ? realpathSync(path) : path;
      this.move = { from: `${to}.${process.pid}.tmp`, to };
    }
    this.file = writing(path, () => openSync(this.move?.from ?? path, "w", old?.mode));
    // The mode given on opening was narrowed by the umask. A disk that has no modes may refuse this.
    if (old && this.move) stubbornFs.attempt.chmodSync(this.move.from, old.mode);
  }

  /** Adds to the content. */
  write(content: string | Uint8Array): void {
    if (this.open) writing(this.path, () => writeFileSync(this.file, content));
  }

  /** Puts the content in the file's place. */
  commit(): void {
    const { move } = this;
    writing(this.path, () => {
      if (move) fsyncSync(this.file);
      this.close();
      if (move) stubbornFs.retry.renameSync(RENAME_PATIENCE)(move.from, move.to);
    });
  }

  /** Leaves the file as it was, and keeps the content beside it. Returns where, if there is any content. */
  setAside(): string | undefined {
    const { move } = this;
    if (!move || !statSync(move.from, { throwIfNoEntry: false })?.size) return undefined;
    const kept = move.from.replace(/tmp$/, "partial");
    this.close();
    writing(kept, () => stubbornFs.retry.renameSync(RENAME_PATIENCE)(move.from, kept));
    return kept;
  }

  /** Tidies up. Unless the content was committed, the file stays as it was. */
  discard(): void {
    this.close();
    if (this.move) rmSync(this.move.from, { force: true });
  }

  private close(): void {
    if (this.open) closeSync(this.file);
    this.open = false;
  }
}

/** Replaces a file through a {@link Draft}. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const draft = new Draft(path);
  try {
    draft.write(content);
    draft.commit();
  } finally {
    draft.discard();
  }
}

/** Whether a file exists and may not be written. One marked read-only counts even for the superuser. */
export function isReadOnly(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return (statSync(path).mode & ANY_WRITE_PERMISSION) === 0;
  } catch (error) {
    return ["EACCES", "EPERM", "EROFS"].includes(String(fieldsOf(error).code));
  }
}

/** Does some writing, and turns its failure into `write-failed` with the path. */
export function writing<Value>(path: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const cause = describeSystemError(error);
    throw new TartariaError("write-failed", {
      en: `Could not write ${path}: ${cause.en}.`,
      es: `No se pudo escribir ${path}: ${cause.es}.`,
    });
  }
}

function readOnly(path: string): TartariaError {
  return new TartariaError("write-failed", {
    en: `Could not write ${path}: it is read-only.`,
    es: `No se pudo escribir ${path}: es de solo lectura.`,
  });
}
