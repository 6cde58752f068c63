import { quote, TartariaError } from "@tartaria/core";
import { SECRET } from "./secrets.js";

/** What a link to a table holds. */
export interface Invitation {
  /** The address of the site that serves the table. */
  readonly site: string;
  /** The table's id, which is all that is needed to watch it or to take a free seat. */
  readonly table: string;
  /** A seat's token, which only a private link has. */
  readonly token?: string;
}

/** A link to a table. Its secrets follow the `#`, so no browser sends them to a proxy or its logs. */
export function makeInvitation({ site, table, token }: Invitation): string {
  return `${parseSite(site)}#/online/${table}${token ? `/${token}` : ""}`;
}

/** Reads a link that {@link makeInvitation} made. Throws `invalid-invitation`. */
export function parseInvitation(link: string): Invitation {
  const [site = "", route = ""] = String(link).trim().split("#");
  const [, place, table = "", token] = route.toLowerCase().split("/");
  if (place === "online" && SECRET.test(table) && (!token || SECRET.test(token))) {
    return { site: parseSite(site), table, ...(token && { token }) };
  }
  throw new TartariaError("invalid-invitation", {
    en: "This is not the whole link to a table. One ends in #/online/ and 26 letters and digits.",
    es: "Este no es el enlace entero de una mesa. Termina en #/online/ y 26 letras y cifras.",
  });
}

/**
 * A site's address in full, from what a person would type: `192.168.1.5:8277` is
 * `http://192.168.1.5:8277/`. Throws `invalid-address`.
 */
export function parseSite(address: string): string {
  const text = String(address).trim();
  // With a port it is most likely a computer at home, and without one a site behind TLS.
  const scheme = text.includes("://") ? "" : /^[^/]*:\d+(\/|$)/.test(text) ? "http://" : "https://";
  try {
    const { protocol, origin, pathname } = new URL(scheme + text);
    const folder = pathname.replace(/\/index\.html$/, "").replace(/\/*$/, "/");
    if (protocol === "http:" || protocol === "https:") return origin + folder;
  } catch {
    // It is refused below, like an address of another kind.
  }
  throw new TartariaError("invalid-address", {
    en: `${quote(address)} is not the address of a server, such as http://192.168.1.5:8277.`,
    es: `${quote(address)} no es la dirección de un servidor, como http://192.168.1.5:8277.`,
  });
}

/** Where a site's table server takes sockets. */
export function socketAddress(site: string): string {
  return `${parseSite(site).replace(/^http/, "ws")}tables`;
}
