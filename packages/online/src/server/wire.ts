import type { TartariaError } from "@tartaria/core";
import type { WebSocket } from "ws";
import type { ServerMessage } from "../protocol/messages.js";
import { PASSING } from "../protocol/refusals.js";
import { RECALL } from "../protocol/view-patch.js";
import type { Outlet } from "./feed.js";

/** With this much unsent, a client gets its next update only once it has taken the last. */
const BEHIND_BYTES = 64 * 1024;
/** With this much, it is not reading at all. */
const STUCK_BYTES = 16 * 1024 * 1024;
const POLICY_VIOLATION = 1008;

/** The server's end of a socket. */
export class Wire implements Outlet {
  readonly socket: WebSocket;
  private readonly onRefusal: (code: string) => void;

  constructor(socket: WebSocket, onRefusal: (code: string) => void) {
    this.socket = socket;
    this.onRefusal = onRefusal;
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  get recalls(): boolean {
    return this.socket.protocol === RECALL;
  }

  get isBehind(): boolean {
    return this.socket.bufferedAmount > BEHIND_BYTES;
  }

  send(message: ServerMessage, sent?: () => void): void {
    if (this.socket.bufferedAmount > STUCK_BYTES) this.socket.terminate();
    if (this.isOpen) this.socket.send(JSON.stringify(message), sent);
  }

  /** Refuses one request. */
  refuse({ code, summary, problems }: TartariaError, id?: string): void {
    this.onRefusal(code);
    const again = PASSING.includes(code);
    this.send({ type: "refused", id, code, summary, problems: problems.slice(0, 20), again });
  }

  turnAway(error: TartariaError): void {
    this.refuse(error);
    this.socket.close(POLICY_VIOLATION, error.code);
  }
}
