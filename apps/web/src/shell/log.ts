import { describeError } from "@tartaria/element-kit";
import { createMemoryStore, fitRecord, type LogRecord } from "@tartaria/log-store";
import { createBrowserStore } from "@tartaria/log-store/browser";
import { language } from "./language.js";
import { notices } from "./notices.js";
import { askToPersist } from "./persistence.js";

/** The log of this browser. */
export const log = createBrowserStore();

/** The games that the log could not take. They can be read and exported until the tab closes. */
export const overflow = createMemoryStore();

/** Adds a game to the log. It never rejects: if storage fails, it says so and resolves to false. */
export async function saveToLog(game: LogRecord): Promise<boolean> {
  const record = fitRecord(game, language.value);
  try {
    await log.append(record);
    void askToPersist();
    return true;
  } catch (error) {
    const { en, es } = describeError(error);
    await overflow.append(record).then(
      () =>
        notices.warn({
          en: `${en} To keep this game, export it from the log before you close the tab.`,
          es: `${es} Para conservar esta partida, expórtala desde el registro antes de cerrar la pestaña.`,
        }),
      () => notices.warn({ en, es }),
    );
    return false;
  }
}
