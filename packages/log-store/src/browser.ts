/**
 * The log in a browser's IndexedDB.
 *
 * @module @tartaria/log-store/browser
 */
export {
  type BrowserStore,
  type BrowserStoreOptions,
  createBrowserStore,
} from "./browser/browser-store.js";
