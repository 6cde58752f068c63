import { type Rules, tileName } from "@tartaria/domino";
import { type MarkedWord, tapsFor } from "@tartaria/domino/study";
import { Button, Options, useWords } from "@tartaria/element-kit";
import { TilePicture } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

interface TilePadProps {
  readonly text: string;
  readonly rules: Rules;
  /** Who plays, if the text can be read. */
  readonly players: readonly string[] | undefined;
  /** The marked word that a tap replaces. Without one, a tap adds to the text. */
  readonly mending: MarkedWord | undefined;
  readonly onChange: (changes: { text: string }) => void;
}

const REPLACES = {
  en: "A tap replaces the word in red.",
  es: "Un toque sustituye lo que está en rojo.",
};
const ADDS = {
  en: "A tap adds a move, or a tile left over to player…",
  es: "Un toque añade una jugada, o una ficha que le sobró al jugador…",
};

/** The tiles that the text could go on with, or that would mend its slip. */
export function TilePad({ text, rules, players, mending, onChange }: TilePadProps): JSX.Element {
  const { say, language } = useWords();
  const [holder, setHolder] = useState<number>();
  const [made, setMade] = useState<readonly (readonly [was: string, became: string])[]>([]);
  const taps = useMemo(
    () => tapsFor(text, rules, { language, mending, holder }),
    [text, rules, language, mending, holder],
  );
  const put = (next = text): void => {
    setMade([...made, [text, next]]);
    onChange({ text: next });
  };
  const [was = "", became] = made.at(-1) ?? [];
  const takeBack = (): void => {
    setMade(made.slice(0, -1));
    onChange({ text: was });
  };
  const [pass, erase] = ["pass", "delete"].map((word) => taps.find(({ key }) => key === word));
  return (
    <>
      {mending && <p class="muted">{say(REPLACES)}</p>}
      <div class="row tile-pad">
        <Button data-repeats disabled={became !== text} onClick={takeBack}>
          {say({ en: "Take back", es: "Quitar" })}
        </Button>
        <Button
          data-repeats={mending ? undefined : true}
          disabled={!pass}
          onClick={() => put(pass?.text)}
        >
          {say({ en: "Pass", es: "Pase" })}
        </Button>
        {erase && <Button onClick={() => put(erase.text)} en="Delete" es="Borrar" />}
        {taps.map(
          ({ key, text: next }) =>
            typeof key !== "string" && (
              <Button key={`${key}`} aria-label={tileName(key)} onClick={() => put(next)}>
                <TilePicture heads={key} />
              </Button>
            ),
        )}
      </div>
      {players && (
        <Options
          label={ADDS}
          options={[
            [undefined, { en: "A move", es: "Jugada" }],
            ...players.map((_, value) => [value, String(value + 1)] as const),
          ]}
          chosen={holder}
          onChoose={setHolder}
        />
      )}
    </>
  );
}
