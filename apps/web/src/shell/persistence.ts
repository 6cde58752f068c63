import { signal } from "@preact/signals";
import { EVICTION_WARNING } from "@tartaria/element-kit";
import { notices } from "./notices.js";
import { readStored, store } from "./storage.js";

/** Whether the browser has been asked to keep the site's storage, and has not agreed. */
export const mayBeEvicted = signal(false);

const TOLD_KEY = "eviction-told";
let asked = false;

/**
 * Asks the browser never to evict the site's storage. Call it once there is something to keep, since
 * some browsers put the question to the player. The first refusal is told in a notice.
 */
export async function askToPersist(): Promise<void> {
  if (asked) return;
  asked = true;
  // Only a secure context has `navigator.storage`.
  const granted = await navigator.storage?.persist?.().catch(() => false);
  mayBeEvicted.value = !granted;
  if (granted || readStored(TOLD_KEY)) return;
  store(TOLD_KEY, true);
  notices.mention(EVICTION_WARNING);
}
