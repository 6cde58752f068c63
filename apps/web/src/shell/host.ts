import type { Host } from "@tartaria/session";
import { language } from "./language.js";
import { log, saveToLog } from "./log.js";
import { notices, notifyError } from "./notices.js";
import { readStored, store, watchStored } from "./storage.js";

/** What this site lends to its matches and tables. */
export const host: Host = {
  language,
  read: readStored,
  store,
  watch: watchStored,
  findRecord: (id) => log.get(id),
  saveRecord: saveToLog,
  notify: (news, offer) => notices.notify(news, offer),
  notifyError,
};
