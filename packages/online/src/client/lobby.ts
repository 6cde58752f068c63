import { makeInvitation, parseSite } from "../protocol/invitation.js";
import {
  type ClientMessage,
  type Listing,
  PROTOCOL,
  type ServerMessage,
  type TableOptions,
} from "../protocol/messages.js";
import { newSecret } from "../protocol/secrets.js";
import { type Credentials, call, errorOf, unreachable } from "./call.js";

const ANSWER_MS = 15_000;

/** A table that has just been opened. */
export interface OpenedTable {
  /** The invitation. */
  readonly url: string;
  /** The table's id. */
  readonly table: string;
  /** The token of the host's seat, if the table was opened with a host. */
  readonly token?: string;
}

/**
 * Opens a table, which starts once its seats are taken. Rejects with `server-unreachable`, or with
 * the server's refusal.
 *
 * @param server - The site's address.
 * @param host - The name of a person who takes the first free seat. Otherwise the first to sit is the host.
 */
export async function openTable(
  server: string,
  { headers, ...options }: TableOptions & Credentials,
  host?: string,
): Promise<OpenedTable> {
  const seated = host === undefined ? undefined : { name: host, token: newSecret() };
  const asked = { ...options, type: "open", protocol: PROTOCOL, host: seated } as const;
  const { table, site } = await askOnce(server, { headers }, asked, "opened");
  return { url: makeInvitation({ site: site ?? server, table }), table, token: seated?.token };
}

/** A server's public tables that someone is at. Rejects as {@link openTable} does. */
export async function listTables(
  server: string,
  credentials: Credentials = {},
): Promise<readonly Listing[]> {
  return (await askOnce(server, credentials, { type: "list", protocol: PROTOCOL }, "tables"))
    .tables;
}

function askOnce<Type extends ServerMessage["type"]>(
  server: string,
  { headers }: Credentials,
  question: ClientMessage,
  answer: Type,
): Promise<Extract<ServerMessage, { type: Type }>> {
  const site = parseSite(server);
  return new Promise((resolve, reject) => {
    const finish = (settle: () => void): void => {
      clearTimeout(timer);
      socket.hangUp();
      settle();
    };
    const ended = (error = unreachable(site)): void => finish(() => reject(error));
    const timer = setTimeout(ended, ANSWER_MS);
    const socket = call(
      { site, headers },
      {
        greeting: () => question,
        heard: (message) => {
          if (message.type === "refused") ended(errorOf(message));
          if (message.type === answer)
            finish(() => resolve(message as Parameters<typeof resolve>[0]));
        },
        ended,
      },
    );
  });
}
