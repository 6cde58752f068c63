import { TartariaError } from "@tartaria/core";
import WebSocket from "isomorphic-ws";
import { socketAddress } from "../protocol/invitation.js";
import type { ClientMessage, Refused, ServerMessage } from "../protocol/messages.js";
import { refusal } from "../protocol/refusals.js";
import { RECALL } from "../protocol/view-patch.js";

const MESSAGE_TOO_BIG = 1009;

/** One socket to a server. */
export interface Call {
  /** Sends a message, unless the socket is not open. */
  send(message: ClientMessage): void;
  /** Closes the socket. Nothing more is heard from it. */
  hangUp(): void;
}

/** Hears what becomes of a call. */
export interface CallListener {
  /** The first message to send, once the socket is open. */
  readonly greeting: () => ClientMessage;
  readonly heard: (message: ServerMessage) => void;
  /** The socket has failed or closed. There is an error if the server said why. */
  readonly ended: (error?: TartariaError) => void;
}

/** How a client makes itself known. */
export interface Credentials {
  /** Headers for the server's `identify`, such as a cookie. Only Node sends them: a browser sends its own cookies. */
  readonly headers?: Readonly<Record<string, string>>;
}

/** Where a client calls, and as whom. */
export interface Destination extends Credentials {
  readonly site: string;
}

/** Opens a socket to a site's table server. */
export function call(
  { site, headers }: Destination,
  { greeting, heard, ended }: CallListener,
): Call {
  // A browser's own WebSocket takes no third argument, and passes over it.
  const socket = new WebSocket(socketAddress(site), RECALL, { headers });
  const send = (message: ClientMessage): void => {
    if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(message));
  };
  const hangUp = (): void => {
    socket.onopen = socket.onmessage = socket.onclose = null;
    // In Node, a polite close would keep the process waiting for a server that may be dead.
    if ("terminate" in socket) socket.terminate();
    else (socket as WebSocket).close();
  };
  socket.onopen = () => send(greeting());
  // `close` always follows, and says as much.
  socket.onerror = () => {};
  socket.onclose = ({ code }) => ended(code === MESSAGE_TOO_BIG ? refusal("too-large") : undefined);
  socket.onmessage = ({ data }) => {
    const message = readMessage(data);
    if (message) return heard(message);
    hangUp();
    ended(unreachable(site));
  };
  return { send, hangUp };
}

/** A refusal as an error. */
export function errorOf({ code, summary, problems }: Refused): TartariaError {
  return new TartariaError(code, summary, problems);
}

/** The error for a site where no table server answers. */
export function unreachable(site: string): TartariaError {
  return new TartariaError("server-unreachable", {
    en: `No table server answers at ${site}. Check the address and the connection.`,
    es: `Ningún servidor de mesas responde en ${site}. Revisa la dirección y la conexión.`,
  });
}

function readMessage(data: unknown): ServerMessage | undefined {
  try {
    const message = JSON.parse(String(data));
    return typeof message.type === "string" ? message : undefined;
  } catch {
    return undefined;
  }
}
