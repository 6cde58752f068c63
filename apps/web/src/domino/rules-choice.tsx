import {
  howToPlay,
  type PresetName,
  presetFamilies,
  presetSummaries,
  rulesName,
} from "@tartaria/domino";
import { draftRules } from "@tartaria/domino/questions";
import { Button, Options } from "@tartaria/element-kit";
import { HowToPlay } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { say } from "../shell/language.js";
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
            label={heading}
            options={names.map((value) => [value, rulesName(value)])}
            chosen={name ? undefined : preset}
            onChoose={(chosen) => setupDraft.change({ rules: chosen, house: "" })}
          />
        ))}
        {kept.length > 0 && (
          <Options
            label={{ en: "Your house rules", es: "Tus reglas" }}
            options={kept.map((one) => [one.name, one.name])}
            chosen={name ?? ""}
            onChoose={(house) => setupDraft.change({ house })}
          />
        )}
      </div>
      <div class="row chosen-rules">
        <p>
          <b>{say(rulesName(rules))}.</b> {!name && `${say(presetSummaries[preset])}.`}
        </p>
        <Button onClick={change}>
          {say(
            name
              ? { en: "Change or send", es: "Cambiar o enviar" }
              : { en: "Change these rules", es: "Cambiar estas reglas" },
          )}
        </Button>
        {name && <Button onClick={() => deleteRules(name)} en="Delete" es="Borrar" />}
      </div>
      <HowToPlay sentences={howToPlay(rules)} />
    </div>
  );
}
