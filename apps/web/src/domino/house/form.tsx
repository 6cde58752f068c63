import "@tartaria/domino-board/rules";
import link from "icon:linked-rings";
import { parseJson } from "@tartaria/core";
import { askRules, draftRules } from "@tartaria/domino/questions";
import { packLink, unpackLink } from "@tartaria/log-store/links";
import copyText from "clipboard-copy";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Field } from "../../shell/fields.js";
import { download, FileButton, FileDrop, readBytes } from "../../shell/files.js";
import { Form } from "../../shell/form.js";
import { Icon, SIGNS } from "../../shell/icon.js";
import { Message } from "../../shell/in-view.js";
import { say } from "../../shell/language.js";
import { describeError, notify, notifyError, warn } from "../../shell/notices.js";
import { askToPersist } from "../../shell/persistence.js";
import { go, redirect, route } from "../../shell/router.js";
import { UndoButtons } from "../../shell/undo.js";
import { HowToPlay } from "../rules-choice.js";
import { chooseHouseRules } from "../setup-draft.js";
import { draft, history, startFrom } from "./draft.js";
import { keepRules, type NamedRules } from "./kept.js";

const NAME_NEEDED = {
  en: "Give these rules a name first.",
  es: "Antes, ponles un nombre a estas reglas.",
};

/** `#/domino/rules`: any game's rules as plain questions. With a link after it, it opens those rules. */
export function HouseRulesForm(): JSX.Element {
  const linked = route.value[2];
  useLayoutEffect(() => openLink(linked), [linked]);
  const form = useRef<HTMLElementTagNameMap["tartaria-domino-rules"]>(null);
  const { rules } = askRules(draft.value);
  // Each press has a new object, so that its answer comes into view again.
  const [refused, setRefused] = useState<object>();
  const [address, setAddress] = useState<{ readonly text: string; readonly of: object }>();
  const whenSound = (work: (sound: NamedRules) => unknown) => (): void => {
    const sound = form.current?.finish();
    if (sound?.name) work({ ...sound, name: sound.name });
    else setRefused({});
  };
  const keep = whenSound((sound) => {
    keepRules(sound);
    chooseHouseRules(sound.name);
    void askToPersist();
    go("domino/new");
  });
  const share = whenSound((sound) => {
    const text = new URL(`#/domino/rules/${packLink(sound)}`, location.href).href;
    copyText(text).then(
      () =>
        notify({ en: "The link to these rules is copied.", es: "Enlace a estas reglas copiado." }),
      () => setAddress({ text, of: draft.value }),
    );
  });
  const save = whenSound((sound) => {
    const file = sound.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "rules";
    download(`${file}.json`, `${JSON.stringify(sound, null, 2)}\n`);
  });
  return (
    <Form action={say({ en: "Keep and play", es: "Guardar y jugar" })} onAction={keep}>
      <tartaria-domino-rules
        ref={form}
        draft={draft.value}
        ondomino-draft={({ detail }) =>
          detail.isFresh ? startFrom(detail.draft) : draft.change(detail.draft)
        }
      >
        {refused && rules && !rules.name && (
          <Message subject={refused} problem>
            {say(NAME_NEEDED)}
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
        {address?.of === draft.value && (
          <Message subject={address}>
            <Field label={say({ en: "Copy this link", es: "Copia este enlace" })}>
              <input
                readOnly
                value={address.text}
                onFocus={(event) => event.currentTarget.select()}
              />
            </Field>
          </Message>
        )}
      </tartaria-domino-rules>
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
    startFrom(draftRules(unpackLink(linked)));
  } catch (error) {
    notifyError(error);
  }
  redirect("domino/rules");
}

function openFile(file: File): void {
  readBytes(file, 1)
    .then((bytes) => draftRules(parseJson(bytes)))
    .then((read) =>
      startFrom({ ...read, name: read.name || file.name.replace(/\.json$/i, "").slice(0, 40) }),
    )
    .catch((error) => warn(describeError(error, file.name)));
}
