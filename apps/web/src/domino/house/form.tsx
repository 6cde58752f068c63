import { Button, download, Field, Message, SIGNS } from "@tartaria/element-kit";
import { notices, notifyError } from "../../shell/notices.js";
import "@tartaria/domino-board/rules";
import link from "icon:linked-rings";
import { parseJson } from "@tartaria/core";
import { draftRules } from "@tartaria/domino/questions";
import { packLink, unpackLink } from "@tartaria/log-store/links";
import copyText from "clipboard-copy";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Form } from "../../shell/form.js";
import { say } from "../../shell/language.js";
import { OpenButton } from "../../shell/open-button.js";
import { askToPersist } from "../../shell/persistence.js";
import { go, redirect, route } from "../../shell/router.js";
import { UndoButtons } from "../../shell/undo.js";
import { chooseHouseRules } from "../setup-draft.js";
import { draft, history, startFrom } from "./draft.js";
import { keepRules, type NamedRules } from "./kept.js";

/** `#/domino/rules`: any game's rules as plain questions. With a link after it, it opens those rules. */
export function HouseRulesForm(): JSX.Element {
  const linked = route.value[2];
  useLayoutEffect(() => openLink(linked), [linked]);
  const form = useRef<HTMLElementTagNameMap["tartaria-domino-rules"]>(null);
  const [address, setAddress] = useState<{ readonly text: string; readonly of: object }>();
  const whenSound = (work: (sound: NamedRules) => unknown) => (): void => {
    const sound = form.current?.finish();
    if (sound?.name) work({ ...sound, name: sound.name });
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
        notices.notify({
          en: "The link to these rules is copied.",
          es: "Enlace a estas reglas copiado.",
        }),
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
        needsName
        draft={draft.value}
        ondomino-draft={({ detail }) =>
          detail.isFresh ? startFrom(detail.draft) : draft.change(detail.draft)
        }
      >
        <div class="row">
          <Button icon={link} onClick={share} en="Copy link" es="Copiar enlace" />
          <Button icon={SIGNS.down} onClick={save} en="Export" es="Exportar" />
          <OpenButton kind="domino-rules" onOpen={openFile} />
          <UndoButtons history={history} />
        </div>
        {address?.of === draft.value && (
          <Message subject={address}>
            <Field label={{ en: "Copy this link", es: "Copia este enlace" }}>
              <input
                readOnly
                value={address.text}
                onFocus={(event) => event.currentTarget.select()}
              />
            </Field>
          </Message>
        )}
      </tartaria-domino-rules>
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

function openFile(bytes: Uint8Array, fileName: string): void {
  const read = draftRules(parseJson(bytes));
  startFrom({ ...read, name: read.name || fileName.replace(/\.json$/i, "").slice(0, 40) });
}
