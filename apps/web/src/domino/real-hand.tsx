import { decodeText, fieldsOf } from "@tartaria/core";
import { Button } from "@tartaria/element-kit";
import "@tartaria/domino-board/hand";
import { readHandText } from "@tartaria/domino/study";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { StoredDraft } from "../shell/form.js";
import { OpenButton } from "../shell/open-button.js";
import { go, route } from "../shell/router.js";
import { UndoButtons, UndoHistory } from "../shell/undo.js";
import { keptRules } from "./house/kept.js";
import { Review } from "./review.js";
import { presetOr } from "./setup-draft.js";

// Its rules are a preset's name, or `house:` and the name of kept ones.
const stored = new StoredDraft("domino.real-hand", (value) => {
  const { text, rules } = fieldsOf(value);
  return { text: String(text ?? ""), rules: String(rules ?? "") };
});
const history = new UndoHistory<string>({
  key: "domino.real-hand.undo",
  read: () => stored.value.text,
  write: (text) => stored.change({ text }),
  parse: String,
});

/** `#/domino/hand`: a hand from a real table, typed or tapped in, and at `…/review/N` its review. */
export function RealHand(): JSX.Element {
  const { text, rules: chosen } = stored.value;
  const houseRules = keptRules();
  const rules = useMemo(
    () => houseRules.find(({ name }) => `house:${name}` === chosen) ?? presetOr(chosen),
    [chosen],
  );
  const [, , part, number] = route.value;
  const read = useMemo(
    () => (part === "review" ? readHandText(text, { rules }) : undefined),
    [part, text, rules],
  );
  const studied = read?.question ? undefined : read?.hands[Number(number) - 1];
  if (studied) return <Review {...studied} hand={1} path="domino/hand" />;
  const replace = (next: string): void =>
    history.replace(next, { en: "The text was replaced.", es: "Se ha sustituido el texto." });
  return (
    <tartaria-domino-hand
      {...{ text, rules, houseRules }}
      ondomino-text={({ detail: { text, rules } }) =>
        stored.change({ text, rules: typeof rules === "string" ? rules : `house:${rules.name}` })
      }
      ondomino-review={({ detail }) => go(`domino/hand/review/${detail.number}`)}
    >
      <Button disabled={text === ""} onClick={() => replace("")} en="Clear" es="Vaciar" />
      <OpenButton kind="hand" isIcon onOpen={(bytes) => replace(decodeText(bytes))} />
      <UndoButtons history={history} />
    </tartaria-domino-hand>
  );
}
