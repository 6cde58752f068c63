/**
 * The line protocol, from both ends: a host that speaks it for a match, and a parser that turns its
 * lines into typed messages. Neither needs a terminal.
 *
 * @module @tartaria/domino/protocol
 */
export { followTranscript } from "./protocol/follower.js";
export { type HostOptions, hostMatch } from "./protocol/host.js";
export type * from "./protocol/messages.js";
export { createParser, type Parser, parseTranscript } from "./protocol/parser.js";
export { makeTranscript } from "./protocol/transcriber.js";
export { makeMessage } from "./protocol/writer.js";
