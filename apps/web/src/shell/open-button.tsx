import type { Localized } from "@tartaria/core";
import { describeError, FileButton, readBytes, SIGNS } from "@tartaria/element-kit";
import type { JSX } from "preact";
import type { FileKind } from "./file-kinds.js";
import { FileDrop } from "./files.js";
import { notices } from "./notices.js";

interface OpenButtonProps {
  readonly kind: FileKind;
  readonly isIcon?: boolean;
  /** Takes the file's content. It may throw to refuse that. */
  readonly onOpen: (bytes: Uint8Array, name: string) => void;
  /** Tells why a file was refused; by default, in a notice. */
  readonly onFault?: (text: Localized) => void;
}

const OPEN = { en: "Open a file", es: "Abrir un archivo" };

/** Opens a file of up to 1 MB that is chosen with this button, or dropped on the page. */
export function OpenButton({ kind, isIcon, onOpen, onFault }: OpenButtonProps): JSX.Element {
  const refuse = onFault ?? ((text) => notices.warn(text));
  const open = (file: File): void =>
    void readBytes(file, 1)
      .then((bytes) => onOpen(bytes, file.name))
      .catch((error) => refuse(describeError(error, file.name)));
  return (
    <>
      <FileButton icon={SIGNS.up} isIcon={isIcon} onFile={open} {...OPEN} />
      <FileDrop kind={kind} onFile={open} />
    </>
  );
}
