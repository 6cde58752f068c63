// The entry point of a bundle of its own, so that no other command waits for the server's code.

export { listTables, removeTable } from "./web/manage.js";
export { openSite } from "./web/site.js";
