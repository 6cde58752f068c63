/**
 * Keeps tables in Valkey or Redis, so that any number of servers can share them. It needs Node.
 *
 * @module @tartaria/online/valkey
 */
export { openValkeyStore, type ValkeyOptions } from "./stores/valkey/valkey-store.js";
