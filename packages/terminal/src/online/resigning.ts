import type { TableClient } from "@tartaria/online";
import { hasCode } from "../stops.js";

/** Resigns if a menu has ended in that choice, and throws any other error again. */
export async function resignIfChosen(client: TableClient, error: unknown): Promise<void> {
  if (!hasCode(error, "resigning")) throw error;
  await client.ask({ type: "resign" }).catch((refusal: unknown) => {
    // The match may have ended while the question was up.
    if (!hasCode(refusal, "no-match-in-play")) throw refusal;
  });
}
