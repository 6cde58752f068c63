// The whole window is a place to drop a file. What reads the file is loaded only then.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { say } from "./language.js";

const DROP_IT = { en: "Drop the file to open it", es: "Suelta el archivo para abrirlo" };
const isHeld = signal(false);

async function hear(event: DragEvent): Promise<void> {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  isHeld.value = event.type === "dragover";
  const file = event.type === "drop" && event.dataTransfer.files[0];
  const target = event.target as Element;
  if (file) await (await import("./open-file.js")).openFile(file, target);
}

for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, hear);

/** Frames the window while a file is held over it. */
export function DropZone(): JSX.Element | null {
  return isHeld.value ? (
    <div class="file-drop">
      <p class="panel">{say(DROP_IT)}</p>
    </div>
  ) : null;
}
