import { Thread } from "@tartaria/element-kit/thread";
import type { Jobs } from "./worker.js";
import script from "./worker.ts?inline";

const BLOCKED = {
  en: "The bots could not start. If this page has a content security policy, it must allow worker-src blob:.",
  es: "Los bots no pudieron arrancar. Si esta página tiene una política de seguridad de contenido, debe permitir worker-src blob:.",
};

/**
 * A worker for bots and hints, which lasts until the signal aborts. Its script is held as text, so
 * that it needs no file of its own, and starts under any bundler and from `file://`.
 */
export function startBotsThread(signal: AbortSignal): Thread<Jobs> {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const thread = new Thread<Jobs>(() => new Worker(url), BLOCKED);
  signal.addEventListener("abort", () => {
    thread.stop();
    URL.revokeObjectURL(url);
  });
  return thread;
}
