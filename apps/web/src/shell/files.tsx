import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

export { download, FileButton, readBytes } from "@tartaria/element-kit";

interface DropProps {
  /** What dropping does. It shows while a file is held over the page. */
  readonly invitation: string;
  /** Hears of the file, and of the element that it was dropped on. */
  readonly onFile: (file: File, target: Element) => void;
}

/** Takes a file that is dropped anywhere on the page. */
export function FileDrop({ invitation, onFile }: DropProps): JSX.Element | null {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const hear = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHeld(event.type === "dragover");
      const file = event.type === "drop" && event.dataTransfer.files[0];
      if (file) onFile(file, event.target as Element);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, hear, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [onFile]);
  return held ? (
    <div class="file-drop">
      <p class="panel">{invitation}</p>
    </div>
  ) : null;
}
