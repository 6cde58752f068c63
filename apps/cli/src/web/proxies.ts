import type { IncomingMessage } from "node:http";
import { quote, TartariaError } from "@tartaria/core";
import proxyAddress from "proxy-addr";

const OWN_NETWORK = ["loopback", "linklocal", "uniquelocal"];
/** Some gateways write `203.0.113.7:51234` or `[2001:db8::7]:51234`, with a new port for each connection. */
const WITH_PORT = /(?:(\d+\.\d+\.\d+\.\d+):\d+|\[([^\]]+)\](?::\d+)?)/g;

/**
 * Finds a player's address behind proxies: the last one in `X-Forwarded-For` that is no proxy's.
 * Throws `bad-usage`.
 *
 * @param trusted - The value of `--trust-proxy`. Proxies on the server's own network need no naming.
 */
export function behindProxies(trusted: string | undefined): (request: IncomingMessage) => string {
  const ranges = trusted?.split(",").map((range) => range.trim()) ?? [];
  const odd = ranges.find((range) => !isRange(range));
  if (odd !== undefined) {
    throw new TartariaError("bad-usage", {
      en: `--trust-proxy: found ${quote(odd)}; expected an address, or a range such as 203.0.113.0/24.`,
      es: `--trust-proxy: se encontró ${quote(odd)}; se esperaba una dirección, o un rango como 203.0.113.0/24.`,
    });
  }
  const isProxy = proxyAddress.compile([...OWN_NETWORK, ...ranges]);
  return (request) => {
    const { headers } = request;
    headers["x-forwarded-for"] &&= String(headers["x-forwarded-for"]).replace(WITH_PORT, "$1$2");
    return proxyAddress(request, isProxy);
  };
}

function isRange(text: string): boolean {
  try {
    return Boolean(proxyAddress.compile(text));
  } catch {
    return false;
  }
}
