import { TartariaError } from "@tartaria/core";
import { Thread } from "../thread.js";

const BLOCKED = {
  en: "The bots could not start. If this page has a content security policy, it must allow worker-src blob:.",
  es: "Los bots no pudieron arrancar. Si esta página tiene una política de seguridad de contenido, debe permitir worker-src blob:.",
};

const UNTRUSTED = {
  en: "The bots could not start. This page's content security policy must allow trusted-types tartaria.",
  es: "Los bots no pudieron arrancar. La política de seguridad de contenido de esta página debe permitir trusted-types tartaria.",
};

/** What is used of Trusted Types. A trusted URL goes wherever a string does. */
interface Policy {
  createScriptURL(url: string): string;
}
declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy };

/** It is given no URL but that of our own script. A page may allow it to be made only once. */
let policy: Policy | undefined;

/**
 * A worker for bots and hints, which lasts until the signal aborts. Its script is held as text, so
 * that it needs no file of its own, and starts under any bundler and from `file://`.
 */
export function startBotsThread<Jobs>(script: string, signal: AbortSignal): Thread<Jobs> {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const thread = new Thread<Jobs>(() => createWorker(url), BLOCKED);
  signal.addEventListener("abort", () => {
    thread.stop();
    URL.revokeObjectURL(url);
  });
  return thread;
}

function createWorker(url: string): Worker {
  policy ??= createPolicy();
  try {
    return new Worker(policy.createScriptURL(url));
  } catch (error) {
    throw new TartariaError("worker-failed", error instanceof TypeError ? UNTRUSTED : BLOCKED);
  }
}

function createPolicy(): Policy {
  const plain: Policy = { createScriptURL: (url) => url };
  try {
    return trustedTypes.createPolicy("tartaria", plain);
  } catch {
    // The browser has no Trusted Types, or the page refuses this name. A plain URL may yet do.
    return plain;
  }
}
