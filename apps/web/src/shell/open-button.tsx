import type { Localized } from "@tartaria/core";
import type { JSX } from "preact";
import type { FileKind } from "./file-kinds.js";
import { FileButton, FileDrop, readBytes } from "./files.js";
import { Icon, SIGNS } from "./icon.js";
import { say } from "./language.js";
import { describeError, warn } from "./notices.js";

interface OpenButtonProps {
  readonly kind: FileKind;
  readonly isIcon?: boolean;
  /** Takes the file's content. It may throw to refuse that. */
  readonly onOpen: (bytes: Uint8Array, name: string) => void;
  /** Tells why a file was refused; by default, in a notice. */
  readonly onFault?: (text: Localized) => void;
}

/** Opens a file of up to 1 MB that is chosen with this button, or dropped on the page. */
export function OpenButton({ kind, isIcon, onOpen, onFault = warn }: OpenButtonProps): JSX.Element {
  const label = say({ en: "Open a file", es: "Abrir un archivo" });
  const open = (file: File): void =>
    void readBytes(file, 1)
      .then((bytes) => onOpen(bytes, file.name))
      .catch((error) => onFault(describeError(error, file.name)));
  return (
    <>
      <FileButton label={isIcon ? label : undefined} onFile={open}>
        <Icon shape={SIGNS.up} />
        {!isIcon && label}
      </FileButton>
      <FileDrop kind={kind} onFile={open} />
    </>
  );
}
