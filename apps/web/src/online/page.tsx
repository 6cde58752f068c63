import type { TartariaError } from "@tartaria/core";
import { type Listing, listTables } from "@tartaria/online";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../shell/language.js";
import { route } from "../shell/router.js";
import { usePageTitle } from "../shell/title.js";
import { useChime } from "./chime.js";
import { WITH_FRIENDS } from "./friends-link.js";
import { NoServer } from "./no-server.js";
import { OpenForm } from "./open-form.js";
import { type Plan, readPlan } from "./plan.js";
import { ownSite } from "./site-table.js";
import { OwnTables, PublicTables } from "./table-lists.js";
import { TablePage } from "./table-page.js";
import "./online.css";

const LIST_EVERY_MS = 5000;

const NO_TABLES = {
  en: "Playing with friends needs a server for the tables, and none answers at this address.",
  es: "Para jugar con amigos hace falta un servidor de mesas, y en esta dirección no responde ninguno.",
};

/** `#/online`. */
export default function OnlinePage(): JSX.Element {
  const [, part, rest] = route.value;
  useChime();
  if (part === undefined || part === "new") return <Entrance key={rest} handed={readPlan(rest)} />;
  return (
    <TablePage key={part} id={part.toLowerCase()} token={rest === "review" ? undefined : rest} />
  );
}

function Entrance({ handed }: { readonly handed: Plan | undefined }): JSX.Element {
  const { listings, error } = useListings();
  usePageTitle(WITH_FRIENDS);
  return (
    <div class="page entrance">
      <div class="page-head">
        <h1>{say(WITH_FRIENDS)}</h1>
      </div>
      {error && !listings ? (
        <NoServer reason={error.code === "server-unreachable" ? NO_TABLES : error.summary} />
      ) : (
        <>
          {!handed && <OwnTables />}
          <OpenForm handed={handed} />
          {listings && !handed && <PublicTables listings={listings} />}
        </>
      )}
    </div>
  );
}

// Asking for the list is also how the page finds out whether its site has tables at all.
function useListings(): { listings?: readonly Listing[]; error?: TartariaError } {
  const [found, setFound] = useState<ReturnType<typeof useListings>>({});
  useEffect(() => {
    const ask = (): void => {
      listTables(ownSite()).then(
        (listings) => setFound({ listings }),
        (error) => setFound((before) => ({ ...before, error })),
      );
    };
    ask();
    const timer = setInterval(() => document.hidden || ask(), LIST_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return found;
}
