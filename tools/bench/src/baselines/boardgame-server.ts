// boardgame.io's own server, with its store in memory or in files, and bare sockets that speak its protocol.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Seater } from "../online/load.js";
import { type Context, loadPeer } from "./boardgame.js";
import { GAME, legalPlays, type State } from "./boardgame-domino.js";

interface Host {
  readonly db: { connect(): unknown };
  readonly app: { server?: ReturnType<typeof createServer> };
}

interface Socket {
  on(event: string, hear: (match: string, update: never) => void): Socket;
  emit(event: string, ...args: unknown[]): void;
}

interface Update {
  readonly G: State;
  readonly _stateID: number;
}

// Hand after hand, with each seat shown only its own tiles.
const ENDLESS = {
  name: "domino",
  disableUndo: true,
  setup: GAME.setup,
  turn: { activePlayers: { all: null } },
  moves: {
    play: (context: Context<State>, ...args: number[]): unknown => {
      const refusal = GAME.moves.play?.(context, ...args);
      if (context.G.points !== null) Object.assign(context.G, GAME.setup(context));
      return refusal;
    },
  },
  playerView: ({ G, playerID }: { G: State; playerID: string }): State => ({
    ...G,
    hands: G.hands.map((hand, seat) => (seat === Number(playerID) ? hand : [])),
  }),
};

/** Listens on loopback, and resolves to the port. With a folder it keeps its matches there, and syncs nothing. */
export async function serveBoardgame(dir?: string): Promise<number> {
  const { Server, FlatFile } = loadPeer<{
    Server: (options: object) => Host;
    FlatFile: new (options: object) => object;
  }>("boardgame.io/server");
  const { db, app } = Server({
    games: [ENDLESS],
    origins: false,
    db: dir && new FlatFile({ dir }),
  });
  await db.connect();
  // Its own `run` would listen on every address.
  const server = app.server ?? createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

/** Four sockets at one of its matches. */
export const sitAtBoardgame: Seater = async (site, listener) => {
  const { io } = loadPeer<{ io: (url: string, options: object) => Socket }>("socket.io-client");
  const match = crypto.randomUUID();
  const offers: (() => void)[] = [];
  for (const seat of [0, 1, 2, 3]) {
    const socket = io(`${site}domino`, {
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
    });
    const playerID = String(seat);
    const offer = ({ G, _stateID }: Update): void => {
      if (G.seat !== seat) return;
      const action = {
        type: "MAKE_MOVE",
        payload: { type: "play", args: legalPlays(G)[0], playerID },
      };
      listener.asked(() => socket.emit("update", action, _stateID, match, playerID));
    };
    socket.on("update", (_, update: Update) => {
      listener.told(seat);
      offer(update);
    });
    const first = await new Promise<Update>((resolve) => {
      socket.on("sync", (_, { state }: { state: Update }) => resolve(state));
      socket.emit("sync", match, playerID, undefined, 4);
    });
    offers.push(() => offer(first));
  }
  for (const offer of offers) offer();
};
