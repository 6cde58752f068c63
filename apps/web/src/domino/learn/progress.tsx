import { botLevels, type Progress, themeNames, trainingWords } from "@tartaria/domino/training";
import { Button, SIGNS } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { exportGames } from "../../logs/library.js";
import { figure, language, say } from "../../shell/language.js";
import { go } from "../../shell/router.js";
import { beginMatch } from "../game.js";

const KEPT = {
  en: "All this is worked out from this browser's log, and goes with its export. Import that under Log.",
  es: "Todo esto sale del registro de este navegador, y viaja con su exportación. Impórtala en Registro.",
};

/** How many hands have yet to be judged, while any have. */
export function Judging({ progress: { waiting } }: { progress: Progress }): JSX.Element | null {
  const words = {
    en: `Judging your hands. Left: ${waiting}…`,
    es: `Valorando tus manos. Quedan: ${waiting}…`,
  };
  return waiting > 0 ? <p class="muted">{say(words)}</p> : null;
}

/** Points given away over time, the weakest theme, and the record against each bot. */
export function ProgressPanels({ progress }: { progress: Progress }): JSX.Element {
  const { periods, weakest, bots, nextBot, retries } = progress;
  const highest = Math.max(1, ...periods.map(({ perDecision }) => perDecision));
  const playNext = (): void => {
    beginMatch({}, ["human", nextBot, nextBot, nextBot]);
    go("domino");
  };
  return (
    <div class="learn">
      <section class="panel stack">
        <h2>{say(trainingWords.perDecision)}</h2>
        <Judging progress={progress} />
        {periods.length === 0 && <p class="muted">{say(trainingWords.noHands)}</p>}
        <ol class="periods">
          {periods.map(({ time, hands, perDecision }, place) => (
            <li key={place} style={{ "--share": perDecision / highest }}>
              <time dateTime={time}>
                {new Date(time).toLocaleDateString(language.value, {
                  day: "numeric",
                  month: "short",
                })}
              </time>
              <small class="muted">{`${say({ en: "hands", es: "manos" })}: ${hands}`}</small>
              <b>{figure(perDecision, 1)}</b>
            </li>
          ))}
        </ol>
        {periods.length > 0 && (
          <p class="muted">{say({ en: "Lower is better.", es: "Cuanto menos, mejor." })}</p>
        )}
        {retries > 0 && (
          <Button href="#/domino/learn/retry">{`${say(trainingWords.retry)} (${retries})`}</Button>
        )}
      </section>
      {weakest && (
        <section class="panel stack">
          <h2>{`${say(trainingWords.weakest)}: ${say(themeNames[weakest])}`}</h2>
          <div class="row">
            <Button
              class="primary"
              href={`#/domino/learn/practice/${weakest}`}
              {...trainingWords.toPractice}
            />
            <Button href={`#/domino/learn/lesson/${weakest}`} {...trainingWords.lesson} />
          </div>
        </section>
      )}
      <section class="panel stack">
        <h2>{say(trainingWords.bots)}</h2>
        <dl class="bot-records">
          {bots.map(({ bot, matches, wins }) => (
            <div key={bot}>
              <dt>{say(botLevels[bot])}</dt>
              <dd>
                {matches > 0
                  ? say({ en: `won ${wins} of ${matches}`, es: `ganadas ${wins} de ${matches}` })
                  : "–"}
              </dd>
            </div>
          ))}
        </dl>
        <Button class="primary" onClick={playNext}>
          {`${say(trainingWords.nextBot)}: ${say(botLevels[nextBot])}`}
        </Button>
      </section>
      <section class="panel stack">
        <p class="muted">{say(KEPT)}</p>
        <Button
          icon={SIGNS.down}
          onClick={() => exportGames("json", "")}
          en="Export"
          es="Exportar"
        />
      </section>
    </div>
  );
}
