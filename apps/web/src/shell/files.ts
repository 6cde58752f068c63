// A file may be dropped on any page. `open-file.ts` decides which page it belongs to, and the
// `FileDrop` there takes it.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { FileKind } from "./file-kinds.js";
import { go, route } from "./router.js";

/** A file on its way to the page that takes it. */
interface Delivery {
  readonly file: File;
  readonly kind: FileKind;
  /** The route of that page. */
  readonly path: string;
  /** The element that it was dropped on. */
  readonly target: Element;
}

interface FileDropProps {
  readonly kind: FileKind;
  /** Hears of the file, and of the element that it was dropped on. */
  readonly onFile: (file: File, target: Element) => void;
}

const delivery = signal<Delivery | undefined>(undefined);

/** Goes to a file's page, and has the `FileDrop` there take it. */
export function deliver(delivered: Delivery): void {
  delivery.value = delivered;
  go(delivered.path);
}

/** Takes the dropped files of one kind. It draws nothing. */
export function FileDrop({ kind, onFile }: FileDropProps): null {
  const [waiting, path] = [delivery.value, route.value.join("/")];
  useEffect(() => {
    if (waiting?.kind !== kind || waiting.path !== path) return;
    delivery.value = undefined;
    onFile(waiting.file, waiting.target);
  }, [waiting, path]);
  return null;
}
