import link from "icon:linked-rings";
import { isTartariaError, parseJson } from "@tartaria/core";
import { type PresetName, parseRules, presets, type Rules } from "@tartaria/domino";
import { packLink, unpackLink } from "@tartaria/log-store/links";
import copyText from "clipboard-copy";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Field } from "../../shell/fields.js";
import { download, FileButton, FileDrop, readBytes } from "../../shell/files.js";
import { Form } from "../../shell/form.js";
import { Icon, SIGNS } from "../../shell/icon.js";
import { Message } from "../../shell/in-view.js";
import { say } from "../../shell/language.js";
import { describeError, notify, warn } from "../../shell/notices.js";
import { askToPersist } from "../../shell/persistence.js";
import { go, redirect, route } from "../../shell/router.js";
import { UndoButtons } from "../../shell/undo.js";
import { HowToPlay, PresetOptions } from "../rules-choice.js";
import { chooseHouseRules } from "../setup-draft.js";
import { Asked, Told } from "./asked.js";
import { draft, history, startFrom } from "./draft.js";
import { checkAnswers } from "./faults.js";
import { keepRules, type NamedRules } from "./kept.js";
import { questionsFor } from "./questions.js";
import "../forms.css";

const LIMIT_MB = 1;
const NAME_NEEDED = {
  en: "Give these rules a name first.",
  es: "Antes, ponles un nombre a estas reglas.",
};

/** `#/domino/rules`: any game's rules as plain questions. With a link after it, it opens those rules. */
export function HouseRulesForm(): JSX.Element {
  const linked = route.value[2];
  useLayoutEffect(() => openLink(linked), [linked]);
  const { rules: typed, name } = draft.value;
  const { rules, faults } = checkAnswers({ ...typed, ...(name.trim() && { name: name.trim() }) });
  // Each press has a new object, so that its answer comes into view again.
  const [refused, setRefused] = useState<object>();
  const [address, setAddress] = useState<{ readonly text: string; readonly of: Rules }>();
  const whenSound = (work: (sound: NamedRules) => unknown) => (): void => {
    if (rules?.name) work({ ...rules, name: rules.name });
    else setRefused({});
  };
  const keep = whenSound((sound) => {
    keepRules(sound);
    chooseHouseRules(sound.name);
    void askToPersist();
    go("domino/new");
  });
  const share = whenSound(async (sound) => {
    const text = new URL(`#/domino/rules/${packLink(sound)}`, location.href).href;
    try {
      await copyText(text);
      notify({ en: "The link to these rules is copied.", es: "Enlace a estas reglas copiado." });
    } catch {
      setAddress({ text, of: typed });
    }
  });
  const save = whenSound((sound) => {
    const file = sound.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "rules";
    download(`${file}.json`, `${JSON.stringify(sound, null, 2)}\n`);
  });
  return (
    <Form action={say({ en: "Keep and play", es: "Guardar y jugar" })} onAction={keep}>
      <div class="panel stack">
        <h2>{say({ en: "House rules", es: "Reglas propias" })}</h2>
        <div class="questions">
          <Field label={say({ en: "Name", es: "Nombre" })}>
            <input
              value={name}
              maxLength={40}
              autocomplete="off"
              placeholder={say({ en: "Friday club", es: "La peña del viernes" })}
              onInput={({ currentTarget }) => draft.change({ name: currentTarget.value })}
            />
          </Field>
          <Field label={say({ en: "Start again from", es: "Empezar de nuevo desde" })}>
            <select
              value=""
              onChange={({ currentTarget }) => {
                startFrom(presets[currentTarget.value as PresetName]);
                currentTarget.value = "";
              }}
            >
              <option value="" disabled>
                …
              </option>
              <PresetOptions />
            </select>
          </Field>
        </div>
        {refused && !rules?.name && (
          <Message subject={refused} problem>
            {rules ? say(NAME_NEEDED) : <Told faults={faults} />}
          </Message>
        )}
        <div class="row">
          <button type="button" onClick={share}>
            <Icon shape={link} />
            {say({ en: "Copy link", es: "Copiar enlace" })}
          </button>
          <button type="button" onClick={save}>
            <Icon shape={SIGNS.down} />
            {say({ en: "Export", es: "Exportar" })}
          </button>
          <FileButton onFile={openFile}>
            <Icon shape={SIGNS.up} />
            {say({ en: "Open a file", es: "Abrir un archivo" })}
          </FileButton>
          <UndoButtons history={history} />
        </div>
        {address?.of === typed && (
          <Message subject={address}>
            <Field label={say({ en: "Copy this link", es: "Copia este enlace" })}>
              <input
                readOnly
                value={address.text}
                onFocus={({ currentTarget }) => currentTarget.select()}
              />
            </Field>
          </Message>
        )}
      </div>
      {questionsFor(typed).map(([heading, questions]) => (
        <section key={heading.en} class="panel stack">
          <h3>{say(heading)}</h3>
          <div class="questions">
            {questions.map((question) => (
              <Asked key={question.path} question={question} faults={faults} />
            ))}
          </div>
        </section>
      ))}
      {rules && (
        <div class="panel">
          <HowToPlay rules={rules} open />
        </div>
      )}
      <FileDrop kind="domino-rules" onFile={openFile} />
    </Form>
  );
}

// The link then leaves the address, so that a reload does not undo what is typed next.
function openLink(linked: string | undefined): void {
  if (linked === undefined) return;
  try {
    startFrom(parseRules(unpackLink(linked)));
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    warn(describeError(error));
  }
  redirect("domino/rules");
}

function openFile(file: File): void {
  readBytes(file, LIMIT_MB)
    .then((bytes) => {
      const rules = parseRules(parseJson(bytes));
      startFrom({ ...rules, name: rules.name ?? file.name.replace(/\.json$/i, "").slice(0, 40) });
    })
    .catch((error) => warn(describeError(error, file.name)));
}
