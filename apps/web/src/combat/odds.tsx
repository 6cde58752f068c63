import {
  foldEvents,
  type Match,
  parseSetup,
  replay,
  type Setup,
  start,
  type TableState,
} from "@tartaria/combat";
import type { Localized } from "@tartaria/core";
import { localDate } from "@tartaria/core";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { LocalMatch } from "../playback/local-match.js";
import { PastGame } from "../playback/past-game.js";
import { DeadEnd } from "../shell/dead-end.js";
import { Options } from "../shell/fields.js";
import { language, say } from "../shell/language.js";
import { route } from "../shell/router.js";
import { draft, readCharacters, rulesOf } from "./draft.js";
import { current } from "./game.js";
import { fullHealth } from "./health.js";
import { HeatMap } from "./heat-map.js";
import { Simulation } from "./simulation.js";
import "./odds.css";

/** The path of the odds of the characters that are on screen: the form's, a past game's or the match's. */
export function oddsPath(): string {
  const [, part = "", ...rest] = route.value;
  if (part === "odds") return [part, ...rest].join("/");
  return ["new", "replay", "log"].includes(part) ? ["odds", part, ...rest].join("/") : "odds";
}

/** `#/combat/odds`, and `…/odds/new`, `…/odds/replay/LINK` and `…/odds/log/ID`. */
export function OddsPage(): JSX.Element {
  const [, , source, key] = route.value;
  if (source === "replay" || source === "log") {
    const whose = {
      en: "The characters of the past game.",
      es: "Los personajes de la partida pasada.",
    };
    const show = (setup: Setup): JSX.Element => <Odds setup={setup} whose={whose} />;
    return <PastGame key={key} replay={replay} show={({ game }) => show(game.setup)} />;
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

function MatchOdds({ local }: { readonly local: LocalMatch<Match> }): JSX.Element {
  const { playback } = local.connection;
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

function Odds(props: OddsProps): JSX.Element {
  const { draft: hasDraft, blows } = props.setup.rules;
  if (!hasDraft && blows !== "dealt") return <ExactOdds {...props} />;
  const text = {
    en: "With a draft or dealt rolls there are no exact odds: the players' choices decide the match.",
    es: "Con reclutamiento o tiradas repartidas no hay probabilidades exactas: deciden los jugadores.",
  };
  return <p class="panel">{say(text)}</p>;
}

// A simulation plays whole matches, so it stands only beside the cards as they began.
function ExactOdds({ setup, whose, now }: OddsProps): JSX.Element {
  const [wounded, setWounded] = useState(false);
  const opening = useMemo(() => start(setup).apply({ type: "advance" }).slice(0, 1), [setup]);
  const fresh = useMemo(() => foldEvents(opening), [opening]);
  return (
    <>
      {now ? (
        <Options
          legend={say(whose)}
          options={[
            { value: false, name: say({ en: "As they began", es: "Como empezaron" }) },
            { value: true, name: say({ en: "As they are now", es: "Como están ahora" }) },
          ]}
          chosen={wounded}
          onChoose={setWounded}
        />
      ) : (
        <p class="muted">{say(whose)}</p>
      )}
      <div class="odds">
        <HeatMap
          state={wounded && now ? now : fresh}
          full={fullHealth(opening)}
          rules={setup.rules}
        />
        {!wounded && <Simulation setup={setup} />}
      </div>
    </>
  );
}
