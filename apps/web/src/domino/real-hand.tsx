import { decodeText, isTartariaError, type Localized } from "@tartaria/core";
import {
  type PresetName,
  presets,
  type ReadHand,
  type Rules,
  readHands,
  type Tile,
  tileName,
} from "@tartaria/domino";
import { TilePicture } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Field, Options } from "../shell/fields.js";
import { FileButton, readBytes } from "../shell/files.js";
import { StoredDraft } from "../shell/form.js";
import { Icon, SIGNS } from "../shell/icon.js";
import { Message } from "../shell/in-view.js";
import { say } from "../shell/language.js";
import { describeError, warn } from "../shell/notices.js";
import { go, route } from "../shell/router.js";
import { UndoButtons, UndoHistory } from "../shell/undo.js";
import { keptRules } from "./house/kept.js";
import { Review } from "./review/review.js";
import { PresetOptions } from "./rules-choice.js";
import "./forms.css";

const KEY = "domino.real-hand";
const PATH = "domino/hand";
const HOUSE = "house:";
const MOVES = -1;
const MOST_HANDS_OFFERED = 50;

const stored = new StoredDraft(KEY, (value) => {
  const { text, rules } = Object(value);
  return { text: String(text ?? ""), rules: String(rules ?? "partnership") };
});
const history = new UndoHistory<string>({
  key: `${KEY}.undo`,
  read: () => stored.value.text,
  write: (text) => stored.change({ text }),
  parse: String,
});

/** `#/domino/hand`: a hand from a real table, typed or tapped in, and at `…/review/N` its review. */
export function RealHand(): JSX.Element {
  const { text, rules: chosen } = stored.value;
  const rules = useMemo(() => findRules(chosen), [chosen]);
  const { hands, fault } = useMemo(() => read(text, rules), [text, rules]);
  const typable = useMemo(listTypable, []);
  const [pressed, setPressed] = useState<object>();
  const [, , part, number] = route.value;
  const studied = part === "review" ? hands[Number(number) - 1] : undefined;
  if (studied) return <Review {...studied} hand={1} people={[]} path={PATH} />;
  const doubt = hands[0]?.doubt;
  const hasMoves = (hands[0]?.snapshot.actions.length ?? 0) > 1;
  const review = (hand: number): void =>
    hasMoves && !doubt ? go(`${PATH}/review/${hand}`) : setPressed({});
  const settle = (end: number): void => {
    const settled = `${text.slice(0, doubt?.at)}@${end}${text.slice(doubt?.at)}`;
    stored.change({ text: settled });
    if (!read(settled, rules).hands[0]?.doubt) go(`${PATH}/review/1`);
  };
  const replace = (next: string): void =>
    history.replace(next, { en: "The text was replaced.", es: "Se ha sustituido el texto." });
  const open = (file: File): void =>
    void readBytes(file, 1).then(
      (bytes) => replace(decodeText(bytes)),
      (error) => warn(describeError(error, file.name)),
    );
  const problem =
    fault ??
    (pressed && !hasMoves
      ? { en: "Type or tap the first tile.", es: "Escribe o toca la primera ficha." }
      : undefined);
  return (
    <section class="panel stack transcript real-hand">
      <Field label={say({ en: "Rules", es: "Reglas" })}>
        <select
          value={chosen}
          onChange={({ currentTarget }) => stored.change({ rules: currentTarget.value })}
        >
          <PresetOptions only={(name) => typable.includes(name)} />
          {keptRules().map(({ name }) => (
            <option key={name} value={HOUSE + name}>
              {name}
            </option>
          ))}
        </select>
      </Field>
      <Field
        label={say({
          en: "Type a hand from a real table, every turn in order, or tap its tiles below.",
          es: "Escribe una mano de una mesa real, turno por turno, o toca sus fichas abajo.",
        })}
      >
        <textarea
          rows={3}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          placeholder={say({
            en: "66 63 35 pass …\nleft 2: 12 40",
            es: "66 63 35 pase …\nquedan 2: 12 40",
          })}
          aria-invalid={fault !== undefined}
          onInput={({ currentTarget }) => stored.change({ text: currentTarget.value })}
        />
      </Field>
      {problem && (
        <Message subject={pressed} problem>
          {say(problem)}
        </Message>
      )}
      {pressed && doubt && (
        <Message subject={`${doubt.move} ${text}`}>
          <div class="row">
            {say({
              en: `Move ${doubt.move}: which end did ${tileName(doubt.tile)} go on?`,
              es: `Jugada ${doubt.move}: ¿en qué extremo se puso ${tileName(doubt.tile)}?`,
            })}
            {doubt.ends.map((end) => (
              <button key={end} type="button" onClick={() => settle(end)}>
                {say({ en: `On the ${end}`, es: `En el ${end}` })}
              </button>
            ))}
          </div>
        </Message>
      )}
      <div class="row">
        <button type="button" class="primary" onClick={() => review(1)}>
          {say({ en: "Review", es: "Analizar" })}
        </button>
        {hands.slice(1, MOST_HANDS_OFFERED).map((_, index) => (
          <button key={index} type="button" onClick={() => review(index + 2)}>
            {say({ en: "Hand", es: "Mano" })} {index + 2}
          </button>
        ))}
        <button type="button" disabled={text === ""} onClick={() => replace("")}>
          {say({ en: "Clear", es: "Vaciar" })}
        </button>
        <FileButton label={say({ en: "Open a file", es: "Abrir un archivo" })} onFile={open}>
          <Icon shape={SIGNS.up} />
        </FileButton>
        <UndoButtons history={history} />
      </div>
      {hands[0] && !text.includes("{") && (
        <TilePad text={text} rules={rules} players={hands[0].snapshot.setup.players} />
      )}
    </section>
  );
}

interface TilePadProps {
  readonly text: string;
  readonly rules: Rules;
  readonly players: readonly string[];
}

// It offers just the tiles that the text could go on with.
function TilePad({ text, rules, players }: TilePadProps): JSX.Element {
  const [holder, setHolder] = useState(MOVES);
  const [before, setBefore] = useState<readonly (readonly [was: string, became: string])[]>([]);
  const append = (word: string): string => {
    const label = holder === MOVES ? "" : `${say({ en: "left", es: "quedan" })} ${holder + 1}: `;
    const line = text.slice(text.lastIndexOf("\n") + 1);
    const goesOn = label ? line.startsWith(label) : !/^\p{L}.*:|#/u.test(line);
    return goesOn
      ? `${text}${line ? " " : ""}${word}`
      : `${text}${line ? "\n" : ""}${label}${word}`;
  };
  const isNext = (word: string): boolean => !read(append(word), rules).fault;
  const tiles = useMemo(
    () => pairsUpTo(rules.set.highest).filter((tile) => isNext(tile.join("-"))),
    [text, rules, holder],
  );
  const add = (word: string): void => {
    setBefore([...before, [text, append(word)]]);
    stored.change({ text: append(word) });
  };
  const [was, became] = before.at(-1) ?? [];
  const takeBack = (): void => {
    setBefore(before.slice(0, -1));
    stored.change({ text: was });
  };
  const pass = say({ en: "pass", es: "pase" });
  return (
    <>
      <div class="row tile-pad">
        <button type="button" data-repeats disabled={became !== text} onClick={takeBack}>
          {say({ en: "Take back", es: "Quitar" })}
        </button>
        <button
          type="button"
          data-repeats
          disabled={holder !== MOVES || !isNext(pass)}
          onClick={() => add(pass)}
        >
          {say({ en: "Pass", es: "Pase" })}
        </button>
        {tiles.map((tile) => (
          <button
            key={String(tile)}
            type="button"
            aria-label={tileName(tile)}
            onClick={() => add(tile.join("-"))}
          >
            <TilePicture heads={tile} />
          </button>
        ))}
      </div>
      <Options
        legend={say({
          en: "A tap adds a move, or a tile left over to player…",
          es: "Un toque añade una jugada, o una ficha que le sobró al jugador…",
        })}
        options={[
          { value: MOVES, name: say({ en: "A move", es: "Jugada" }) },
          ...players.map((_, value) => ({ value, name: String(value + 1) })),
        ]}
        chosen={holder}
        onChoose={setHolder}
      />
    </>
  );
}

function findRules(chosen: string): Rules {
  const preset = Object.hasOwn(presets, chosen) ? presets[chosen as PresetName] : undefined;
  return preset ?? keptRules().find(({ name }) => HOUSE + name === chosen) ?? presets.partnership;
}

function read(
  text: string,
  rules: Rules,
): { readonly hands: ReadHand[]; readonly fault?: Localized } {
  try {
    return { hands: readHands(text, { rules }) };
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    return { hands: [], fault: describeError(error) };
  }
}

function pairsUpTo(highest: number): Tile[] {
  const values = Array.from({ length: highest + 1 }, (_, step) => highest - step);
  return values.flatMap((high) => values.filter((low) => low <= high).map((low) => [high, low]));
}

// The presets whose hands can be typed. Finding out deals a trial hand of each.
function listTypable(): PresetName[] {
  return (Object.keys(presets) as PresetName[]).filter((name) => !read("", presets[name]).fault);
}
