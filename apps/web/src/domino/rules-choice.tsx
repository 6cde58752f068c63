import {
  howToPlay,
  type PresetName,
  presetFamilies,
  presetSummaries,
  rulesName,
} from "@tartaria/domino";
import { draftRules } from "@tartaria/domino/questions";
import { HowToPlay } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { Options } from "../shell/fields.js";
import { language, say } from "../shell/language.js";
import { go } from "../shell/router.js";
import { startFrom } from "./house/draft.js";
import { deleteRules, keptRules } from "./house/kept.js";
import { chosenRules, setupDraft } from "./setup-draft.js";

/** The presets by family, and this browser's house rules, with what the chosen ones are like. */
export function RulesChoice(): JSX.Element {
  const rules = chosenRules();
  const preset = setupDraft.value.rules;
  const { name } = rules;
  const kept = keptRules();
  const change = (): void => {
    startFrom(draftRules(name ? rules : preset));
    go("domino/rules");
  };
  return (
    <div class="panel stack">
      <div class="families">
        {presetFamilies.map(({ heading, names }) => (
          <Options<PresetName | undefined>
            key={heading.en}
            legend={say(heading)}
            options={names.map((value) => ({ value, name: say(rulesName(value)) }))}
            chosen={name ? undefined : preset}
            onChoose={(chosen) => setupDraft.change({ rules: chosen, house: "" })}
          />
        ))}
        {kept.length > 0 && (
          <Options
            legend={say({ en: "Your house rules", es: "Tus reglas" })}
            options={kept.map((one) => ({ value: one.name, name: one.name }))}
            chosen={name ?? ""}
            onChoose={(house) => setupDraft.change({ house })}
          />
        )}
      </div>
      <div class="row chosen-rules">
        <p>
          <b>{say(rulesName(rules))}.</b> {!name && `${say(presetSummaries[preset])}.`}
        </p>
        <button type="button" onClick={change}>
          {say(
            name
              ? { en: "Change or send", es: "Cambiar o enviar" }
              : { en: "Change these rules", es: "Cambiar estas reglas" },
          )}
        </button>
        {name && (
          <button type="button" onClick={() => deleteRules(name)}>
            {say({ en: "Delete", es: "Borrar" })}
          </button>
        )}
      </div>
      <HowToPlay sentences={howToPlay(rules)} language={language.value} />
    </div>
  );
}
