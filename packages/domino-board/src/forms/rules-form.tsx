import { howToPlay } from "@tartaria/domino";
import {
  answerRules,
  askRules,
  draftRules,
  type Fault,
  type Question,
  type RulesDraft,
} from "@tartaria/domino/questions";
import {
  Button,
  Field,
  goToNextField,
  Message,
  Select,
  TextField,
  useWords,
} from "@tartaria/element-kit";
import { HowToPlay } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { PresetOptions } from "./preset-options.js";

interface FormProps {
  readonly draft: RulesDraft;
  readonly needsName: boolean | undefined;
  /** Once there is one, all faults are listed at the top. Each new value brings them into view. */
  readonly refusal?: object;
  readonly onChange: (draft: RulesDraft, isFresh?: boolean) => void;
}

const NAME_NEEDED = {
  en: "Give these rules a name first.",
  es: "Antes, ponles un nombre a estas reglas.",
};
const AS_THEY_CAME = [-1, { en: "As these rules came", es: "Como venían estas reglas" }] as const;

/** The rules' name, every question above whatever is wrong with its answer, and how to play. */
export function RulesForm({ draft, needsName, refusal, onChange }: FormProps): JSX.Element {
  const { say } = useWords();
  const { sections, faults, rules } = askRules(draft);
  const tell = (some: readonly Fault[]): JSX.Element[] =>
    some.map(({ text, waysOut }) => (
      <div key={text.en} class="row told">
        <p class="fault">{say(text)}</p>
        {waysOut.map((way) => (
          <Button key={way.ask.en} onClick={() => onChange(way.draft)}>
            <small>{say(way.ask)}</small> {say(way.answer)}
          </Button>
        ))}
      </div>
    ));
  const ask = ({ path, ask: label, answers, answer, blank, byHand }: Question): JSX.Element[] => [
    answers ? (
      <Select
        key={path}
        label={label}
        options={[...(answer === -1 ? [AS_THEY_CAME] : []), ...answers.entries()]}
        chosen={Number(answer)}
        onChoose={(place) => onChange(answerRules(draft, path, place))}
      />
    ) : (
      <TextField
        key={path}
        label={label}
        value={answer}
        inputMode={byHand ? "text" : "numeric"}
        autocomplete="off"
        placeholder={blank && say(blank)}
        onText={(text) => onChange(answerRules(draft, path, text))}
      />
    ),
    ...tell(faults.filter(({ paths }) => paths.includes(path))),
  ];
  return (
    <form class="frame" onSubmit={(event) => event.preventDefault()} onKeyDown={goToNextField}>
      <div class="panel stack">
        <h2>{say({ en: "House rules", es: "Reglas propias" })}</h2>
        <div class="questions">
          <TextField
            label={{ en: "Name", es: "Nombre" }}
            value={draft.name}
            maxLength={40}
            autocomplete="off"
            placeholder={say({ en: "Friday club", es: "La peña del viernes" })}
            onText={(name) => onChange({ ...draft, name })}
          />
          <Field label={{ en: "Start again from", es: "Empezar de nuevo desde" }}>
            <select
              value=""
              onChange={({ currentTarget }) => onChange(draftRules(currentTarget.value), true)}
            >
              <option value="" disabled>
                …
              </option>
              <PresetOptions />
            </select>
          </Field>
        </div>
        {refusal && (!rules || (needsName && !rules.name)) && (
          <Message subject={refusal} problem>
            {rules ? say(NAME_NEEDED) : tell(faults)}
          </Message>
        )}
        <slot />
      </div>
      {sections.map(({ heading, questions }) => (
        <section key={heading.en} class="panel stack">
          <h3>{say(heading)}</h3>
          <div class="questions">{questions.map(ask)}</div>
        </section>
      ))}
      {rules && (
        <div class="panel">
          <HowToPlay sentences={howToPlay(rules)} open />
        </div>
      )}
    </form>
  );
}
