import {
  type PresetName,
  parseRules,
  presets,
  type ReadHand,
  type Rules,
  rulesName,
} from "@tartaria/domino";
import { type MarkedWord, readHandText } from "@tartaria/domino/study";
import { Button, describeError, Field, Message, useWords } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { PresetOptions } from "./preset-options.js";
import { TilePad } from "./tile-pad.js";

/** The properties of `<tartaria-domino-hand>`. */
export interface HandProperties {
  /** The hand, in anything that `readHands` reads. */
  text?: string;
  /** A preset's name, or whole rules; by default `partnership`. */
  rules?: PresetName | Rules;
  /** Named rules to offer after the presets. */
  houseRules?: readonly Rules[];
}

/** What a `domino-text` event tells: the form after the player's change. */
export type TextDetail = Required<Pick<HandProperties, "text" | "rules">>;

/** What a `domino-review` event tells: the hand that the player wants reviewed. */
export interface ReviewDetail extends Pick<ReadHand, "snapshot" | "guessed"> {
  /** Its place among the text's hands, from 1. */
  readonly number: number;
}

interface FormProps extends Required<HandProperties> {
  readonly onChange: (changes: Partial<TextDetail>) => void;
  readonly onReview: (detail: ReviewDetail) => void;
}

const MOST_HANDS_OFFERED = 50;
const FIRST_TILE = { en: "Type or tap the first tile.", es: "Escribe o toca la primera ficha." };
const INSTRUCTION = {
  en: "Type a hand from a real table, every turn in order, or tap its tiles below.",
  es: "Escribe una mano de una mesa real, turno por turno, o toca sus fichas abajo.",
};
const EXAMPLE = { en: "66 63 35 pass …\nleft 2: 12 40", es: "66 63 35 pase …\nquedan 2: 12 40" };

/** The text with its slips marked, whatever it leaves open as a question, and a pad of tiles. */
export function HandForm({
  text,
  rules: given,
  houseRules,
  onChange,
  onReview,
}: FormProps): JSX.Element {
  const { say } = useWords();
  const rules = useMemo(() => parseRules(given), [given]);
  const { hands, hasMoves, question, fault, marked } = useMemo(
    () => readHandText(text, { rules }),
    [text, rules],
  );
  const [picked, setPicked] = useState<MarkedWord>();
  const mending = marked.find((word) => word === picked) ?? marked[0];
  const [pressed, setPressed] = useState<object>();
  const review = (number: number, reading = { hands, hasMoves, question }): void => {
    const hand = reading.hands[number - 1];
    if (!hand || !reading.hasMoves || reading.question) setPressed({});
    else onReview({ snapshot: hand.snapshot, guessed: hand.guessed, number });
  };
  // An end is asked about only on the way to a review, since later moves may yet settle it.
  const settle = (settled: string): void => {
    onChange({ text: settled });
    if (question?.about === "end")
      review(1, { question: undefined, ...readHandText(settled, { rules }) });
    else setPressed(undefined);
  };
  const isTyped = !text.trimStart().startsWith("{");
  const problem = fault ? describeError(fault) : pressed && !hasMoves && FIRST_TILE;
  return (
    <div class="frame">
      <section class="panel stack">
        <RulesField rules={given} houseRules={houseRules} onChange={onChange} />
        <Field label={INSTRUCTION}>
          <span class="typed-hand">
            {isTyped && <Marks text={text} marked={marked} chosen={mending} />}
            <textarea
              rows={3}
              spellcheck={false}
              autocapitalize="off"
              value={text}
              placeholder={say(EXAMPLE)}
              aria-invalid={fault !== undefined}
              onInput={({ currentTarget }) => onChange({ text: currentTarget.value })}
            />
          </span>
        </Field>
        {problem && (
          <Message subject={pressed} problem>
            {marked.length === 0 && say(problem)}
            {marked.map((word) => (
              <div key={word.from} class="slip">
                <Button aria-pressed={word === mending} onClick={() => setPicked(word)}>
                  {text.slice(word.from, word.to).replaceAll("\t", "⇥")}
                </Button>
                {say(word.message)}
              </div>
            ))}
          </Message>
        )}
        {question && (pressed || question.about === "players") && (
          <Message subject={pressed}>
            <div class="row">
              {say(question.ask)}
              {question.answers.map((answer) => (
                <Button key={answer.value} onClick={() => settle(say(answer.text))}>
                  {say(answer.name)}
                </Button>
              ))}
            </div>
          </Message>
        )}
        <div class="row">
          <Button class="primary" onClick={() => review(1)} en="Review" es="Analizar" />
          {hands.slice(1, MOST_HANDS_OFFERED).map((_, index) => (
            <Button key={index} onClick={() => review(index + 2)}>
              {say({ en: "Hand", es: "Mano" })} {index + 2}
            </Button>
          ))}
          <slot />
        </div>
        {isTyped && (
          <TilePad
            {...{ text, rules, mending, onChange }}
            players={hands[0]?.snapshot.setup.players}
          />
        )}
      </section>
    </div>
  );
}

function RulesField({
  rules,
  houseRules,
  onChange,
}: Pick<FormProps, "rules" | "houseRules" | "onChange">): JSX.Element {
  const { say } = useWords();
  // Finding out whether a preset's hands can be typed deals a trial hand of it.
  const untypable = useMemo(
    () =>
      (Object.keys(presets) as PresetName[]).filter(
        (name) => readHandText("", { rules: name }).fault,
      ),
    [],
  );
  const all = typeof rules === "string" ? houseRules : [...houseRules, rules];
  const keyOf = (one: Rules): string => `house:${one.name}`;
  const own = new Map(all.map((one) => [keyOf(one), one]));
  return (
    <Field label={{ en: "Rules", es: "Reglas" }}>
      <select
        value={typeof rules === "string" ? rules : keyOf(rules)}
        onChange={({ currentTarget: { value } }) =>
          onChange({ rules: own.get(value) ?? (value as PresetName) })
        }
      >
        <PresetOptions omit={untypable} />
        {[...own].map(([key, one]) => (
          <option key={key} value={key}>
            {say(rulesName(one))}
          </option>
        ))}
      </select>
    </Field>
  );
}

// A text area cannot colour its words, so this unseen copy of its text lies behind it, and shows the marks.
function Marks({
  text,
  marked,
  chosen,
}: {
  text: string;
  marked: readonly MarkedWord[];
  chosen?: MarkedWord;
}): JSX.Element {
  const words = marked.toSorted((one, other) => one.from - other.from);
  return (
    <span class="marks" aria-hidden="true">
      {words.map((word, place) => (
        <>
          {text.slice(words[place - 1]?.to, word.from)}
          <mark class={word === chosen ? "chosen" : ""}>{text.slice(word.from, word.to)}</mark>
        </>
      ))}
      {`${text.slice(words.at(-1)?.to)}\n`}
    </span>
  );
}
