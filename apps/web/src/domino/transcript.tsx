import { signal } from "@preact/signals";
import { attempt, decodeText, isTartariaError, type Localized, newSeed } from "@tartaria/core";
import { play, type TableEvent } from "@tartaria/domino";
import { domino } from "@tartaria/domino/game";
import { followTranscript, makeTranscript, parseTranscript } from "@tartaria/domino/protocol";
import { Button, describeError, Field, Message, useInView } from "@tartaria/element-kit";
import { Playback } from "@tartaria/session";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { say } from "../shell/language.js";
import { OpenButton } from "../shell/open-button.js";
import { go, route } from "../shell/router.js";
import { readStored, store } from "../shell/storage.js";
import { UndoButtons, UndoHistory } from "../shell/undo.js";
import { Watch } from "./watch.js";

interface Fault {
  readonly message: Localized;
  /** The lines before the one at fault, if they have a turn. */
  readonly sound?: string;
}

const KEY = "domino.transcript";
const LONGEST = 1024 * 1024;
const EMPTY = { en: "Paste a transcript first.", es: "Pega antes una transcripción." };
const TOO_LONG = {
  en: "The transcript is larger than the limit of 1 MB.",
  es: "La transcripción supera el límite de 1 MB.",
};

const typed = signal(String(readStored(KEY, "tab") ?? ""));
const history = new UndoHistory<string>({
  key: `${KEY}.undo`,
  read: () => typed.value,
  write: setText,
  parse: String,
});

/** `#/domino/transcript`: takes the lines of the protocol, and plays them back at `…/watch`. */
export function TranscriptForm(): JSX.Element {
  const text = typed.value;
  const [fault, setFault] = useState<Fault>();
  const buttons = useInView<HTMLDivElement>(fault);
  const watching = route.value[2] === "watch";
  const playback = useMemo(() => {
    const read = watching && follow(text);
    return Array.isArray(read) && new Playback(domino.linger, read, { shown: 1 });
  }, [watching, text]);
  if (playback) return <Watch playback={playback} />;
  const watch = (lines: string): void => {
    const read = follow(lines);
    if (text.trim() === "" || text === lines) setText(lines);
    else history.replace(lines, { en: "The text was replaced.", es: "Se ha sustituido el texto." });
    setFault(Array.isArray(read) ? undefined : read);
    if (Array.isArray(read)) go("domino/transcript/watch");
  };
  const example = (): void => {
    const players = domino.nameSeats(Array(4).fill(undefined));
    setText(makeTranscript(play({ seed: newSeed(), players, hands: 1 }).events));
  };
  return (
    <section class="panel stack transcript">
      <Field
        label={{
          en: "Paste what “tartaria domino protocol” printed, or any program that speaks its protocol.",
          es: "Pega lo que imprimió «tartaria domino protocol», o cualquier programa que hable su protocolo.",
        }}
      >
        <textarea
          rows={14}
          spellcheck={false}
          value={text}
          placeholder={
            "Turno Ana\nMano Ana\n( 2, 3 )\nbreak\nCaras: 3 5\nJugada Ana ( 2, 3 ) 3 3 0\nEndTurn"
          }
          aria-invalid={fault !== undefined}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </Field>
      {fault && (
        <Message subject={fault} problem>
          {say(fault.message)}
        </Message>
      )}
      <div ref={buttons} class="row">
        <Button class="primary" onClick={() => watch(text)} en="Play it back" es="Reproducir" />
        {fault?.sound && (
          <Button onClick={() => watch(fault.sound ?? "")}>
            {say({ en: "Play up to that line", es: "Reproducir hasta esa línea" })}
          </Button>
        )}
        <OpenButton
          kind="transcript"
          onOpen={(bytes) => watch(decodeText(bytes))}
          onFault={(message) => setFault({ message })}
        />
        <UndoButtons history={history} />
        {text.trim() === "" && (
          <Button onClick={example} en="Fill in an example" es="Poner un ejemplo" />
        )}
      </div>
    </section>
  );
}

function setText(text: string): void {
  typed.value = text;
  if (text.length <= LONGEST) store(KEY, text, "tab");
}

function follow(text: string): TableEvent[] | Fault {
  if (text.trim() === "") return { message: EMPTY };
  if (text.length > LONGEST) return { message: TOO_LONG };
  const read = attempt(() => followTranscript(parseTranscript(text)));
  if (!isTartariaError(read)) return read;
  const good = text.split(/\r\n?|\n/, (read.problems[0]?.line ?? 1) - 1).join("\n");
  return { message: describeError(read), sound: good.includes("Turno") ? good : undefined };
}
