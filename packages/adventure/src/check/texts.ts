import { because } from "@tartaria/core";
import { MAIN_FILE, type World } from "../world/world.js";
import type { Finding } from "./scripts.js";

const CONTROLS = {
  en: "{move}, {shoot}, {use}, {journal}",
  es: "{move}, {shoot}, {use} ni {journal}",
};

/** Every text that a world needs and one of its languages lacks. Any one language is enough. */
export function findUntranslated(world: World): Finding[] {
  const keys = neededTexts(world);
  const catalogues = Object.entries(world.text);
  if (catalogues.length === 0) {
    const cause = because("no-catalogue", {
      en: "a world needs the catalogue of one language, such as {example}",
      es: "un mundo necesita el catálogo de un idioma, como {example}",
      values: { example: { en: '{"en": "en.json"}', es: '{"es": "es.json"}' } },
    });
    return [{ kind: "untranslated", path: `${MAIN_FILE}: text`, ...cause }];
  }
  return catalogues.flatMap(([language, catalogue]): Finding[] => {
    return keys.flatMap((key): Finding[] => {
      const path = `${world.content.text[language]}: ${key}`;
      const [odd] = /\{(?!(?:move|shoot|use|journal)\})\w+\}/.exec(catalogue[key] ?? "") ?? [];
      const cause = odd
        ? because("unknown-control", {
            en: "{found} is none of {controls}",
            es: "{found} no es {controls}",
            values: { found: odd, controls: CONTROLS },
          })
        : because("missing-text", { en: "this text is missing", es: "falta este texto" });
      return odd || !catalogue[key]?.trim() ? [{ kind: "untranslated", path, ...cause }] : [];
    });
  });
}

function neededTexts({ content, things }: World): string[] {
  const named = (prefix: string, table: object, ...endings: string[]): string[] =>
    Object.keys(table).flatMap((id) =>
      ["", ...endings].map((ending) => `${prefix}.${id}${ending}`),
    );
  const titles = new Set([...things.values()].flatMap(({ title }) => title ?? []));
  return [
    "title",
    "hero",
    "ending",
    ...named("map", content.maps),
    ...named("person", content.people),
    ...named("item", content.items, ".about"),
    ...named("skill", content.skills, ".about"),
    ...named("enemy", content.enemies),
    ...[...titles].map((title) => `zone.${title}`),
    ...content.secrets.map((secret) => `secret.${secret}`),
    ...Object.entries(content.quests).flatMap(([id, { stages }]) =>
      named("quest", { [id]: id }, ...stages.map((stage) => `.${stage.id}`)),
    ),
    ...Object.entries(content.dialogues).flatMap(([id, { lines }]) =>
      Object.entries(lines).flatMap(([name, { answers = [] }]) =>
        named(`say.${id}`, { [name]: name }, ...answers.map((answer) => `.${answer.id}`)),
      ),
    ),
  ];
}
