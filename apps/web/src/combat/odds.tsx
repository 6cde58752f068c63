import "@tartaria/combat-board/odds";
import { foldEvents, type Match, parseSetup, type Setup, type TableState } from "@tartaria/combat";
import type { Engine } from "@tartaria/combat-board/odds";
import { type Localized, localDate } from "@tartaria/core";
import { Options } from "@tartaria/element-kit";
import type { KeptMatch } from "@tartaria/session";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { PastGame } from "../playback/past-game.js";
import { DeadEnd } from "../shell/dead-end.js";
import { language, say } from "../shell/language.js";
import { route } from "../shell/router.js";
import { draft, readCharacters, rulesOf } from "./draft.js";
import { current } from "./game.js";
import { isOwnGame } from "./hall.js";
import { thread } from "./thread.js";

const ENGINE: Engine = {
  odds: (view) => thread.call((jobs) => jobs.odds(view)),
  simulate: (options, range) => thread.call((jobs) => jobs.simulate(options, range)),
};

/** The path of the odds of the characters that are on screen: the form's, a past game's or the match's. */
export function oddsPath(): string {
  const [, part = "", ...rest] = route.value;
  if (part === "odds") return [part, ...rest].join("/");
  return ["new", "replay", "log"].includes(part) ? ["odds", part, ...rest].join("/") : "odds";
}

/** `#/combat/odds`, and `…/odds/new`, `…/odds/replay/LINK` and `…/odds/log/ID`. */
export function OddsPage(): JSX.Element {
  const [, , source] = route.value;
  if (source === "replay" || source === "log") {
    const whose = {
      en: "The characters of the past game.",
      es: "Los personajes de la partida pasada.",
    };
    const show = (setup: Setup): JSX.Element => <Odds setup={setup} whose={whose} />;
    return <PastGame current={current} show={({ snapshot }) => show(snapshot.setup)} />;
  }
  const local = current.local.value;
  return local && source !== "new" ? <MatchOdds key={local.id} local={local} /> : <FormOdds />;
}

function FormOdds(): JSX.Element {
  const [form, spoken] = [draft.value, language.value];
  const setup = useMemo(() => {
    const characters = readCharacters();
    const players = [1, 2].map((seat) => `${{ en: "Player", es: "Jugador" }[spoken]} ${seat}`);
    const [rules, seed] = [rulesOf(form), form.seed];
    const date = localDate();
    return characters && parseSetup({ rules, seed: seed.trim() || 1, date, players, characters });
  }, [form, spoken]);
  if (!setup) {
    const text = {
      en: "The form's characters have mistakes, so they have no odds yet.",
      es: "Los personajes del formulario tienen errores, así que aún no tienen probabilidades.",
    };
    return <DeadEnd text={text} game="combat/new" />;
  }
  const whose = { en: "The characters of the form.", es: "Los personajes del formulario." };
  return <Odds setup={setup} whose={whose} />;
}

function MatchOdds({ local }: { readonly local: KeptMatch<Match> }): JSX.Element {
  const { playback } = local.screen;
  const now = useMemo(() => {
    const state = foldEvents(playback.events.peek().slice(0, playback.shown.peek()));
    const goesOn = state.players.every(({ cards }) => cards.some(({ health }) => health > 0));
    return state.round && goesOn ? state : undefined;
  }, [playback]);
  const whose = { en: "The characters of your match.", es: "Los personajes de tu partida." };
  return <Odds setup={local.snapshot.peek().setup} whose={whose} now={now} />;
}

interface OddsProps {
  readonly setup: Setup;
  /** Where the characters come from. */
  readonly whose: Localized;
  /** The table in mid-match. */
  readonly now?: TableState;
}

function Odds({ setup, whose, now }: OddsProps): JSX.Element {
  const [wounded, setWounded] = useState(false);
  const hasOdds = !setup.rules.draft && setup.rules.blows !== "dealt";
  const options = [
    [false, { en: "As they began", es: "Como empezaron" }],
    [true, { en: "As they are now", es: "Como están ahora" }],
  ] as const;
  const state = wounded ? now : undefined;
  return (
    <>
      {hasOdds && now && (
        <Options label={whose} options={options} chosen={wounded} onChoose={setWounded} />
      )}
      {hasOdds && !now && <p class="muted">{say(whose)}</p>}
      <tartaria-combat-odds
        setup={setup}
        state={state}
        engine={ENGINE}
        webPortraits={isOwnGame()}
      />
    </>
  );
}
