import { raceName, type Setup, summarize, type Tally } from "@tartaria/combat";
import { type GameRange, mergeTallies } from "@tartaria/core";
import { Button, Options, useWords } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Histogram, RateChart } from "./charts.js";
import type { Engine } from "./engine.js";

const SIZES = [10_000, 100_000, 1_000_000];
const PART_MS = 80;

/** Many matches under the rules of one, with charts that settle as they are played. */
export function Simulation({ setup, engine }: { setup: Setup; engine: Engine }): JSX.Element {
  const { say, language } = useWords();
  const figure = (count: number): string => count.toLocaleString(language);
  const [same, setSame] = useState(true);
  const [size, setSize] = useState(100_000);
  const [stopped, setStopped] = useState(false);
  const [tally, setTally] = useState<Tally>();
  useEffect(() => {
    if (stopped) return undefined;
    const { seed, date, rules } = setup;
    const characters = setup.characters.map((character) => ({ ...character, image: null }));
    const stop = new AbortController();
    const options = { seed, date, rules, ...(same && { characters }) };
    void runInParts((range) => engine.simulate(options, range), size, stop.signal, setTally);
    return () => stop.abort();
  }, [setup, same, size, stopped]);
  const done = tally?.matches ?? 0;
  return (
    <section class="panel stack">
      <h2>{say({ en: "The whole match, simulated", es: "La partida entera, simulada" })}</h2>
      <div class="row">
        <Options
          label={{ en: "Characters", es: "Personajes" }}
          options={[
            [true, { en: "These", es: "Estos" }],
            [false, { en: "Random", es: "Al azar" }],
          ]}
          chosen={same}
          onChoose={(chosen) => [setSame(chosen), setStopped(false)]}
        />
        <Options
          label={{ en: "Matches", es: "Partidas" }}
          options={SIZES.map((value) => [value, figure(value)])}
          chosen={size}
          onChoose={(chosen) => [setSize(chosen), setStopped(false)]}
        />
      </div>
      <div class="row run-state">
        <progress
          max={size}
          value={done}
          aria-label={say({ en: "Matches played", es: "Partidas jugadas" })}
        />
        <span>{say({ en: `${figure(done)} played`, es: `${figure(done)} jugadas` })}</span>
        {done < size && (
          <Button onClick={() => setStopped(!stopped)}>
            {say(stopped ? { en: "Start again", es: "Repetir" } : { en: "Stop", es: "Parar" })}
          </Button>
        )}
      </div>
      {tally && (
        <Results tally={tally} rules={setup.rules} players={same ? setup.players : undefined} />
      )}
    </section>
  );
}

interface ResultsProps {
  readonly tally: Tally;
  readonly rules: Setup["rules"];
  readonly players: readonly string[] | undefined;
}

function Results({ tally, rules, players }: ResultsProps): JSX.Element {
  const { say, language } = useWords();
  const { rates, races, lengths } = summarize(tally);
  const player = say({ en: "Player", es: "Jugador" });
  const fought = Object.entries(races).filter(([, { won, lost }]) => won + lost > 0);
  return (
    <>
      <RateChart
        title={say({
          en: "Matches won, with 95% intervals",
          es: "Partidas ganadas, con intervalos del 95%",
        })}
        bars={[
          ...rates.players.map((rate, side) => ({
            name: players?.[side] ?? `${player} ${side + 1}`,
            rate,
            side,
          })),
          { name: say({ en: "Whoever starts", es: "Quien empieza" }), rate: rates.starter },
        ]}
      />
      {fought.length > 0 && (
        <RateChart
          title={say({
            en: "Decided rounds won against other races",
            es: "Rondas decididas que gana a otras razas",
          })}
          bars={fought.map(([race]) => ({
            name: raceName(race, language, rules.races[race]?.names),
            rate: rates.races[race],
          }))}
        />
      )}
      <Histogram
        title={say({ en: "Rounds in a match", es: "Rondas por partida" })}
        counts={lengths}
      />
    </>
  );
}

// Parts of about the same length in time, since rules differ tenfold in speed.
async function runInParts(
  play: (range: GameRange) => Promise<Tally>,
  size: number,
  stop: AbortSignal,
  report: (tally: Tally) => void,
): Promise<void> {
  let total: Tally | undefined;
  for (let from = 0, part = 500; from < size; from = total.matches) {
    const began = performance.now();
    const tally = await play([from, Math.min(size, from + part)]);
    if (stop.aborted) return;
    total = total ? mergeTallies(total, tally) : tally;
    report(total);
    part = Math.ceil(part * Math.min(4, PART_MS / (1 + performance.now() - began)));
  }
}
