import { describeError } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { DeadEnd } from "../shell/dead-end.js";
import { host } from "../shell/host.js";
import { say } from "../shell/language.js";
import { go, route } from "../shell/router.js";
import { usePageTitle } from "../shell/title.js";
import { Banner } from "./banner.js";
import { chime } from "./chime.js";
import { WITH_FRIENDS } from "./friends-link.js";
import { loadOnlineGame } from "./load-game.js";
import { Rematch } from "./rematch.js";
import { Resigned } from "./resign.js";
import { ownSite, SiteTable } from "./site-table.js";
import { TableBar } from "./table-bar.js";
import { WaitingRoom } from "./waiting-room.js";

interface TablePageProps {
  readonly id: string;
  /** That of a private link. */
  readonly token: string | undefined;
}

const YOUR_TURN = { en: "● Your turn", es: "● Te toca" };

/** `#/online/ID`: a table, from its empty seats to the end of its last match. */
export function TablePage({ id, token }: TablePageProps): JSX.Element {
  const remote = useMemo(
    () => new SiteTable(host, { site: ownSite(), table: id, token, loadGame: loadOnlineGame }),
    [id, token],
  );
  useEffect(() => {
    const catchUp = (): void => remote.jumpToPresent();
    document.addEventListener("visibilitychange", catchUp);
    return () => {
      document.removeEventListener("visibilitychange", catchUp);
      remote.close();
    };
  }, [remote]);
  useEffect(() => remote.openDrawer(undefined), [remote.client]);
  const { table, turn } = remote.state.value;
  const [game, shown] = [remote.game.value, remote.shown.value];
  // A private link must not stay in the address bar, from where it would be passed on as an invitation.
  useEffect(() => {
    if (token && table) history.replaceState(null, "", `#/online/${id}`);
  }, [id, token, table]);
  // A tab that is out of sight shows nothing, and so must not wait for its screen to catch up.
  const asked = document.hidden ? turn : shown?.screen.turn.value;
  usePageTitle(turn ? YOUR_TURN : WITH_FRIENDS);
  useEffect(() => void (asked && chime("turn")), [asked]);
  // The review of the last match gives way to the next.
  useEffect(() => {
    if (table?.stage === "playing" && route.value[2] === "review") go(`online/${id}`);
  }, [table?.stage]);

  if (remote.failure.value)
    return <DeadEnd text={describeError(remote.failure.value)} game="online" />;
  const content = (): JSX.Element => {
    if (table?.stage === "waiting") return <WaitingRoom remote={remote} table={table} />;
    if (!table || !game || !shown) {
      return <p class="loading">{say({ en: "Finding the table…", es: "Buscando la mesa…" })}</p>;
    }
    return (
      <>
        <TableBar remote={remote} table={table} />
        <Resigned remote={remote} table={table} />
        <game.Screen
          key={shown.number}
          connection={shown.screen}
          settings={table.settings}
          path={`online/${id}`}
          again={!shown.screen.replay.value?.resigned && <Rematch remote={remote} table={table} />}
        />
      </>
    );
  };
  return (
    <div class="page">
      <h1 class="unseen">{say(WITH_FRIENDS)}</h1>
      {content()}
      <Banner remote={remote} />
    </div>
  );
}
