// The script of a preview's page. It reloads the game when the server says that the world has
// changed, and shows the world's mistakes over it.
import { type Localized, type Problem, pickLanguage } from "@tartaria/core";
import type { Status } from "../src/node/status.js";

interface Game extends HTMLElement {
  reload(): Promise<void>;
}

type Notice = CustomEvent<{ readonly problems?: readonly Problem[] }>;

const language = pickLanguage(navigator.language);
document.documentElement.lang = language;

const summary = document.createElement("summary");
const list = document.createElement("ul");
const panel = Object.assign(document.createElement("details"), { hidden: true });
const alert = Object.assign(document.createElement("aside"), { role: "alert" });
panel.append(summary, list);
alert.append(panel);
document.body.append(alert);
// The keys stay with the game when the panel is clicked.
summary.addEventListener("mousedown", (event) => event.preventDefault());

let playing: { game: Game; version: string; saves: string } | undefined;
let mistakes: Status["mistakes"] = [];
let changes: EventSource | undefined;

// The game tells of a bad image too, which the panel has already listed by its file and field.
document.addEventListener("adventure-notice", (event) => {
  const { problems = [] } = (event as Notice).detail;
  if (problems.some(({ path }) => mistakes.some((listed) => listed.path === path)))
    event.preventDefault();
});

// A browser allows only six connections to a server, so a tab that is out of sight gives its own up.
document.addEventListener("visibilitychange", listenIfVisible);
listenIfVisible();

function listenIfVisible(): void {
  changes?.close();
  if (document.hidden) return;
  changes = new EventSource("changes");
  changes.addEventListener("message", ({ data }) => {
    const status: Status = JSON.parse(data);
    mistakes = status.mistakes;
    play(status);
    show(headingOf(status), mistakes, status.broken);
  });
  changes.addEventListener("error", () => {
    const heading = {
      en: "The command has stopped, so changes are not shown",
      es: "La orden se ha detenido, así que no se muestran los cambios",
    };
    const advice = {
      en: "Run tartaria web --world again, and this page will go on.",
      es: "Vuelve a ejecutar tartaria web --world, y esta página seguirá.",
    };
    show(heading, [advice], false);
  });
}

function play({ version, saves }: Status): void {
  if (version === undefined) return;
  if (playing?.saves === saves) {
    if (playing.version !== version) void playing.game.reload();
    playing.version = version;
    return;
  }
  // This is the first world, or another one altogether.
  playing?.game.remove();
  const game = document.createElement("tartaria-adventure") as Game;
  for (const [name, value] of Object.entries({ world: "world.zip", saves, fullpage: "" }))
    game.setAttribute(name, value);
  document.body.prepend(game);
  playing = { game, version, saves };
}

function headingOf({ broken, count }: Status): Localized {
  if (!broken) return { en: `Mistakes found: ${count}`, es: `Errores encontrados: ${count}` };
  return playing
    ? {
        en: "This change cannot be played, so the game goes on without it",
        es: "Este cambio no se puede jugar, así que el juego sigue sin él",
      }
    : {
        en: "The world cannot be played until this is mended",
        es: "El mundo no se puede jugar hasta corregir esto",
      };
}

function show(heading: Localized, lines: readonly Localized[], broken: boolean): void {
  const before = panel.textContent;
  summary.textContent = heading[language];
  list.replaceChildren(
    ...lines.map((line) =>
      Object.assign(document.createElement("li"), { textContent: line[language] }),
    ),
  );
  panel.hidden = lines.length === 0;
  panel.classList.toggle("broken", broken);
  // Once folded away, it opens again only for news.
  if (panel.textContent !== before) panel.open = true;
}
