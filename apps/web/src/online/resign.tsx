import { Button } from "@tartaria/element-kit";
import { describeResignation, mayResign } from "@tartaria/online";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../shell/confirm.js";
import { say } from "../shell/language.js";
import { Rematch } from "./rematch.js";
import type { TableProps } from "./site-table.js";

const RESIGN = { en: "Resign", es: "Rendirme" };

/** The button with which a player resigns, after a question, or takes that back. */
export function Resign({ remote, table }: TableProps): JSX.Element | null {
  const [isAsking, setAsking] = useState(false);
  const own = table.seats[remote.state.value.seat ?? -1];
  if (table.stage !== "playing" || !own || own.conceded) return null;
  if (!mayResign(remote.state.value)) {
    const takeBack = (): void => {
      remote.ask({ type: "return" });
      remote.openDrawer(undefined);
    };
    return <Button onClick={takeBack} en="Play on after all" es="Seguir jugando" />;
  }
  const answer = (agreed: boolean): void => {
    setAsking(false);
    if (!agreed) return;
    remote.ask({ type: "resign" });
    remote.openDrawer(undefined);
  };
  const question = {
    en: "Resign? Once all the people of your side have, the match is lost.",
    es: "¿Rendirte? Cuando se rindan todas las personas de tu bando, la partida estará perdida.",
  };
  return (
    <>
      <Button onClick={() => setAsking(true)} {...RESIGN} />
      {isAsking && <Confirm question={say(question)} action={say(RESIGN)} onAnswer={answer} />}
    </>
  );
}

/** Who resigned from the match that is over, and who won, which the game's own screen cannot tell. */
export function Resigned({ remote, table }: TableProps): JSX.Element | null {
  const { screen } = remote.shown.value ?? {};
  const replay = screen?.finished.value ? screen.replay.value : undefined;
  const words = replay && describeResignation(replay);
  if (!words) return null;
  return (
    <div role="status" class="row resigned" data-keep-clear>
      <b>{say(words)}</b>
      <Rematch remote={remote} table={table} />
    </div>
  );
}
