import type { Localized } from "@tartaria/core";
import { Button, describeError, Message, TextField } from "@tartaria/element-kit";
import { parseSite } from "@tartaria/online";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { say } from "../shell/language.js";
import { remembered } from "../shell/storage.js";

const server = remembered("online.server", (stored) => String(stored ?? ""));

/**
 * For a site with no tables of its own. It goes on at the server's copy of the site, with the same
 * route: a page behind TLS may not open a socket to a computer at home, but it may link to one.
 */
export function NoServer({ reason }: { readonly reason: Localized }): JSX.Element {
  const address = server.value;
  const [fault, setFault] = useState<Localized>();
  const leave = (event: Event): void => {
    event.preventDefault();
    try {
      const { hash } = address.includes("#/online/") ? new URL(address.trim()) : location;
      location.assign(parseSite(address) + hash);
    } catch (error) {
      setFault(describeError(error));
    }
  };
  return (
    <form class="panel stack" noValidate onSubmit={leave}>
      <p>{say(reason)}</p>
      <div class="sit-down">
        <TextField
          label={{ en: "A server's address", es: "La dirección de un servidor" }}
          value={address}
          inputMode="url"
          autocapitalize="off"
          placeholder="192.168.1.5:8277"
          onText={server.set}
        />
        <Button type="submit" class="primary" en="Go there" es="Ir allí" />
      </div>
      {fault && (
        <Message subject={fault} problem>
          {say(fault)}
        </Message>
      )}
      <p>
        {say({
          en: "To run one, type this on a computer that has Node.js. It prints the address for everyone on its network.",
          es: "Para montar uno, escribe esto en un ordenador con Node.js. Imprime la dirección para todos los de su red.",
        })}
      </p>
      <code>npx @tartaria/cli web --host 0.0.0.0</code>
    </form>
  );
}
