import { signal } from "@preact/signals";
import type { TableInfo } from "@tartaria/online";
import { RemoteTable } from "@tartaria/session/online";
import type { OnlineGame } from "./online-game.js";

/** What can be opened over a match. */
export type Drawer = "phrases" | "table";

/** What the parts of a table's page are given. */
export interface TableProps {
  readonly remote: SiteTable;
  readonly table: TableInfo;
}

/** The address of the site that this page is part of. */
export function ownSite(): string {
  return location.origin + location.pathname;
}

/** An online table, with what its page has open. */
export class SiteTable extends RemoteTable<OnlineGame> {
  readonly drawer = signal<Drawer | undefined>(undefined);
  readonly showsPrivateLink = signal(false);

  /** Opens one drawer, or closes it. The private link is shown again only when it is asked for. */
  openDrawer(drawer: Drawer | undefined): void {
    this.drawer.value = drawer;
    if (drawer !== "table") this.showsPrivateLink.value = false;
  }
}
