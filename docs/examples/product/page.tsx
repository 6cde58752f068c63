import { foldEvents, type Match } from "@tartaria/domino";
import { domino } from "@tartaria/domino/game";
import "@tartaria/domino-board/board";
import type {} from "@tartaria/domino-board/react";
import { TableClient } from "@tartaria/online";
import type { MatchScreen } from "@tartaria/session";
import { PacedTable } from "@tartaria/session/online";
import { useCallback, useMemo, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";

function useValue<Value>(signal: { value: Value; subscribe(hear: () => void): () => void }) {
  const subscribe = useCallback((hear: () => void) => signal.subscribe(hear), [signal]);
  return useSyncExternalStore(subscribe, () => signal.value);
}

function Board({ screen, client }: { screen: MatchScreen<Match>; client: TableClient<Match> }) {
  const state = useValue(useMemo(() => screen.playback.fold(foldEvents), [screen]));
  const [turn, finished] = [useValue(screen.turn), useValue(screen.finished)];
  const winners = client.state.matches.at(-1)?.winners?.map((seat) => state.players[seat]);
  return (
    <tartaria-board
      state={state}
      seat={screen.seats[0]}
      legal={turn?.legal}
      ondomino-move={({ detail }) => turn && screen.act(turn, detail.actions)}
    >
      {finished && `Won by ${winners?.join(" and ") || "nobody"}.`}
    </tartaria-board>
  );
}

function Table({ client, paced }: { client: TableClient<Match>; paced: PacedTable<Match> }) {
  const subscribe = useCallback((hear: () => void) => client.subscribe(hear), [client]);
  const { table, seat, error } = useSyncExternalStore(subscribe, () => client.state);
  const shown = useValue(paced.shown);
  const inPlay = table?.stage === "playing" ? "resign" : table?.stage === "over" && "rematch";
  const type = seat === null ? table?.stage === "waiting" && "sit" : inPlay;
  const ask = () => {
    if (!type || (type === "resign" && !confirm("Resign?"))) return;
    client.ask({ type }).catch(({ message }: Error) => alert(message));
  };
  return (
    <>
      <p>
        {error?.message ??
          table?.seats.map(({ name }) => name ?? "(send this page's link)").join(", ")}
      </p>
      {type && (
        <button type="button" key={type} onClick={ask}>
          {type}
        </button>
      )}
      {shown && <Board screen={shown.screen} client={client} />}
    </>
  );
}

async function logIn(form: FormData) {
  await fetch("/login", {
    method: "POST",
    body: new URLSearchParams({ name: `${form.get("name")}` }),
  });
  location.reload();
}

const root = createRoot(document.querySelector("main")!);
if (!(await (await fetch("/me")).json())) {
  root.render(
    <form action={logIn}>
      <input name="name" aria-label="Name" required /> <button type="submit">Log in</button>
    </form>,
  );
} else if (location.hash) {
  const client = new TableClient<Match>(location.href);
  root.render(<Table client={client} paced={new PacedTable(domino, client)} />);
} else
  root.render(
    <form action="/new" method="post">
      <button type="submit">New table</button>
    </form>,
  );
