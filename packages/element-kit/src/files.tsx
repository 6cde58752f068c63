import { type Localized, TartariaError } from "@tartaria/core";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button, IconButton } from "./button.js";

/** Hands the player a file to keep. */
export function download(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file's bytes. Rejects with `too-large` before reading any, or with `read-failed`. */
export async function readBytes(file: File, megabytes: number): Promise<Uint8Array> {
  if (file.size > megabytes * 1024 * 1024) {
    throw new TartariaError("too-large", {
      en: `The file is larger than the limit of ${megabytes} MB.`,
      es: `El archivo supera el límite de ${megabytes} MB.`,
    });
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new TartariaError("read-failed", {
      en: "This cannot be read. It may be a folder, or have changed since it was chosen.",
      es: "No se puede leer. Quizá es una carpeta, o ha cambiado desde que se eligió.",
    });
  }
}

interface FileButtonProps extends Localized {
  readonly accept?: string;
  readonly icon?: string;
  /** Whether only its icon shows. */
  readonly isIcon?: boolean;
  readonly onFile: (file: File) => void;
}

/** A button that asks for a file, and is named `en` and `es`. */
export function FileButton({ accept, isIcon, onFile, ...look }: FileButtonProps): JSX.Element {
  const Kind = isIcon ? IconButton : Button;
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { readonly currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    // Emptied, so that choosing the same file again is heard.
    currentTarget.value = "";
    if (file) onFile(file);
  };
  return (
    <>
      <Kind icon="" {...look} onClick={() => input.current?.click()} />
      <input ref={input} type="file" accept={accept} hidden onChange={take} />
    </>
  );
}
