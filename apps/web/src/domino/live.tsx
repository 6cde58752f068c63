import { brief } from "@tartaria/app-kit/domino";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Narration } from "../playback/narration.js";
import { ShareButton } from "../playback/share.js";
import { Theatre } from "../playback/theatre.js";
import { Transport } from "../playback/transport.js";
import { language, say } from "../shell/language.js";
import { SettledButton } from "../shell/settled-button.js";
import { Board } from "./board.js";
import { beginMatch, type Table } from "./game.js";
import { Rack } from "./rack.js";
import { sceneOf } from "./scene.js";
import { ScoreSheet } from "./score-sheet.js";
import { Turn } from "./turn.js";
import { TurnPrompt } from "./turn-prompt.js";
import { Verdict } from "./verdict.js";
import { nameRules, tellAll } from "./words.js";

/** The match being played. */
export function Live({ table }: { readonly table: Table }): JSX.Element {
  useEffect(() => table.run(), [table]);
  const { match, playback, people } = table;
  const [events, shown, spoken] = [playback.events.value, playback.shown.value, language.value];
  const listener = people.length === 1 ? people[0] : undefined;
  const passages = useMemo(() => tellAll(events, spoken, listener), [events, spoken, listener]);
  const told = passages.slice(0, shown);
  const scene = sceneOf(events.slice(0, shown));

  const asked = table.waits ? match.turn : null;
  // Among several people, the one whose side is near, and whether they have turned their tiles up.
  const [near, setNear] = useState({ seat: people[0] ?? 0, looking: false });
  if (near.looking && match.turn !== near.seat) setNear({ ...near, looking: false });
  const bottom = asked ?? near.seat;
  const sees = listener !== undefined || (near.looking && match.turn === near.seat);
  const turn = useMemo(
    () => (asked !== null && sees ? new Turn(table, asked) : undefined),
    [table, asked, sees, events],
  );

  const prompt = (): JSX.Element => {
    if (turn) return <TurnPrompt turn={turn} match={match} />;
    if (asked === null) {
      return (
        <>
          <Verdict scene={scene} told={told} path="domino" />
          {playback.atRest.value && <Onward table={table} />}
        </>
      );
    }
    const name = scene.players[asked];
    return (
      <>
        <p role="status">
          {say({ en: `Pass the screen to ${name}.`, es: `Pasa la pantalla a ${name}.` })}
        </p>
        <SettledButton key={asked} onClick={() => setNear({ seat: asked, looking: true })}>
          {say({ en: "Show my tiles", es: "Ver mis fichas" })}
        </SettledButton>
      </>
    );
  };
  const rack = sees ? (
    <Rack
      tiles={scene.hands[bottom] ?? []}
      usable={turn?.usable ?? []}
      raised={turn?.raised.value ?? []}
      onPress={(tile) => turn?.press(tile)}
      onDrag={
        turn?.view.swap ? undefined : (tile, face, dropped) => turn?.drag(tile, face, dropped)
      }
    />
  ) : undefined;
  return (
    <Theatre>
      <Board
        scene={scene}
        rules={match.setup.rules}
        bottom={bottom}
        open={people.length === 0 ? "all" : sees ? "bottom" : "none"}
        rack={rack}
        targets={turn?.targets}
      >
        {prompt()}
      </Board>
      <div class="beside">
        <ScoreSheet scene={scene} title={say(nameRules(match.setup.rules))} path="domino" />
        <Narration
          told={told.map((passage, place) =>
            place > 0
              ? passage
              : {
                  ...passage,
                  lines: [...passage.lines, brief(match.setup.rules).map(say).join(" ")],
                },
          )}
        />
        <Transport playback={playback} />
      </div>
    </Theatre>
  );
}

function Onward({ table }: { readonly table: Table }): JSX.Element {
  const { match, seats } = table;
  if (!match.over) {
    return (
      <SettledButton onClick={() => table.act({ type: "advance" })}>
        {say({ en: "Next hand", es: "Otra mano" })}
      </SettledButton>
    );
  }
  return (
    <>
      <ShareButton replay={() => match.snapshot()} />
      <SettledButton onClick={() => beginMatch({ ...match.setup, seed: "" }, seats)}>
        {say({ en: "Play again", es: "Otra partida" })}
      </SettledButton>
    </>
  );
}
