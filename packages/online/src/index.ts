/**
 * Tables over a network, from the players' side: open one, take a seat, and play or watch. It runs
 * in a page and in Node, and knows no game.
 *
 * @module @tartaria/online
 */

export {
  describeAbsence,
  describeOwnAbsence,
  describePhrase,
  describeResignation,
  isMissing,
  mayResign,
  remarksOn,
  warningSeconds,
} from "./client/absence.js";
export type { Credentials } from "./client/call.js";
export { listTables, type OpenedTable, openTable } from "./client/lobby.js";
export { type PlayOptions, playAtTable } from "./client/play.js";
export {
  type ClientOptions,
  type ClientState,
  type SeenMatch,
  TableClient,
} from "./client/table-client.js";
export {
  type Invitation,
  makeInvitation,
  parseInvitation,
  parseSite,
} from "./protocol/invitation.js";
export type {
  Absence,
  Listing,
  SeatInfo,
  StandIn,
  TableInfo,
  TableOptions,
  TableRequest,
} from "./protocol/messages.js";
export { PHRASES, type Phrase } from "./protocol/phrases.js";
