import {
  DIFFICULTIES,
  type Input,
  type Journey,
  playTime,
  progressOf,
  type View,
} from "@tartaria/adventure";
import {
  DIFFICULTY_NAMES,
  DIFFICULTY_NOTES,
  describeStep,
  difficultyOf,
  listFriends,
} from "@tartaria/adventure/front-end";
import type { Localized } from "@tartaria/core";
import { listLegend } from "./legend.js";
import type { Cell } from "./looks.js";

/** A line of a panel that the cursor can rest on. */
export interface Entry {
  readonly label: string;
  /** A glyph to draw before the label. */
  readonly cell?: Cell;
  /** Shown below the list while the cursor is on it. */
  readonly detail?: string;
  /** What Enter does, if that is legal now. */
  readonly input?: Input;
  /** The quest that Enter follows. */
  readonly quest?: string;
}

/** A box over the map: a dialogue, a shop, or one of the player's pages. */
export interface Panel {
  readonly title: string;
  readonly text?: string;
  readonly entries: readonly Entry[];
  readonly hint: string;
}

/** The player's pages that are lists. */
export type Page = "journal" | "bag" | "skills" | "difficulty" | "legend" | "help";

/** The two ways to a text: the world's by key, and the front end's own. */
export interface Words {
  readonly text: (key: string) => string;
  readonly say: (text: Localized) => string;
}

const HELP: readonly Localized[] = [
  {
    en: "Arrows or W A S D   walk, until another key",
    es: "Flechas o W A S D   caminar, hasta pulsar otra tecla",
  },
  { en: "7 9 1 3             walk on a diagonal", es: "7 9 1 3             caminar en diagonal" },
  { en: "X or 5              stop", es: "X o 5               parar" },
  {
    en: "Space               draw the bow; again to shoot",
    es: "Espacio             tensar el arco; otra vez, disparar",
  },
  {
    en: "E or Enter          talk, open, cut, fish",
    es: "E o Enter           hablar, abrir, cortar, pescar",
  },
  {
    en: "J  I  K  M          journal, bag, skills, map",
    es: "J  I  K  M          diario, bolsa, habilidades, mapa",
  },
  {
    en: "L                   what each symbol means",
    es: "L                   qué significa cada símbolo",
  },
  {
    en: "O                   change the difficulty",
    es: "O                   cambiar la dificultad",
  },
  { en: "G                   save", es: "G                   guardar" },
  { en: "Q                   save and leave", es: "Q                   guardar y salir" },
];

/** The dialogue or the shop that the game has open, if any. */
export function gamePanel(game: Journey, { talk, shop }: View, words: Words): Panel | undefined {
  const { text, say } = words;
  if (talk) {
    return {
      title: talk.speaker ? text(`person.${talk.speaker}`) : "",
      text: text(talk.text),
      entries: talk.answers.map(({ id, text: key }) => ({
        label: text(key),
        input: { type: "answer", id },
      })),
      hint: talk.answers.length > 0 ? "↑ ↓ Enter" : "Enter",
    };
  }
  if (!shop) return undefined;
  const owned = (id: string): string => {
    const count = game.state.items[id];
    return count ? say({ en: ` (you have ${count})`, es: ` (tienes ${count})` }) : "";
  };
  const trades = (
    type: "buy" | "sell" | "buy-back",
    verb: Localized,
    prices: Readonly<Record<string, number>>,
  ): Entry[] =>
    Object.entries(prices).map(([id, price]) => ({
      label: `${say(verb).padEnd(9)}${String(price).padStart(4)}  ${text(`item.${id}`)}${owned(id)}`,
      detail: text(`item.${id}.about`),
      input: { type, id },
    }));
  return {
    title: `${text(`person.${shop.keeper}`)} · ${say({ en: "coins", es: "monedas" })} ${game.state.coins}`,
    entries: [
      ...trades("buy", { en: "Buy", es: "Compra" }, shop.asks),
      ...trades("sell", { en: "Sell", es: "Vende" }, shop.pays),
      ...trades("buy-back", { en: "Buy back", es: "Recompra" }, shop.returns),
      { label: say({ en: "Leave", es: "Salir" }), input: { type: "leave" } },
    ],
    hint: "↑ ↓ Enter · Esc",
  };
}

/** One of the player's pages. */
export function pagePanel(page: Page, game: Journey, view: View, words: Words): Panel {
  const { text, say } = words;
  const { state, world } = game;
  const panel = (title: Localized, action: Localized, entries: Entry[], note = ""): Panel => ({
    title: say(title) + note,
    entries,
    hint: `↑ ↓ · Enter: ${say(action)} · Esc`,
  });
  switch (page) {
    case "journal": {
      const { chests, secrets } = progressOf(game);
      const found = say({
        en: `chests ${chests.done}/${chests.total} · secrets ${secrets.done}/${secrets.total}`,
        es: `cofres ${chests.done}/${chests.total} · secretos ${secrets.done}/${secrets.total}`,
      });
      const entries = view.quests
        .toSorted((one, other) => Number(one.stage === null) - Number(other.stage === null))
        .map((quest) => ({
          label: `${quest.stage ? "·" : "✓"} ${text(`quest.${quest.id}`)}`,
          detail: quest.stage ? describeStep(quest, text) : say({ en: "Done.", es: "Cumplida." }),
          quest: quest.stage ? quest.id : undefined,
        }));
      const friends = listFriends(game, text).map(({ id, standing, note }) => ({
        label: `♥ ${text(`person.${id}`)} · ${say({ en: "friendship", es: "amistad" })} ${standing}`,
        detail: note,
      }));
      return panel(
        { en: "Journal", es: "Diario" },
        { en: "follow", es: "seguir" },
        [...entries, ...friends],
        ` · ${playTime(state.tick)} · ${found}`,
      );
    }
    case "bag": {
      const entries = Object.entries(world.content.items).flatMap(([id, { slot }]): Entry[] => {
        const input = { type: slot ? "equip" : "use", id } as const;
        return state.items[id]
          ? [{ label: itemLabel(game, id, words), detail: text(`item.${id}.about`), input }]
          : [];
      });
      return panel(
        { en: "Bag", es: "Bolsa" },
        { en: "equip or use", es: "equipar o usar" },
        entries,
      );
    }
    case "skills": {
      const entries = Object.entries(world.content.skills).map(
        ([id, { needs }]): Entry => ({
          label: `${needs ? "  ↳ " : ""}${text(`skill.${id}`)}${state.skills.includes(id) ? " ✓" : ""}`,
          detail:
            text(`skill.${id}.about`) +
            (needs ? ` (${say({ en: "after", es: "tras" })} ${text(`skill.${needs}`)})` : ""),
          input: { type: "learn", id },
        }),
      );
      const points = ` · ${say({ en: "points", es: "puntos" })} ${view.skillPoints}`;
      return panel(
        { en: "Skills", es: "Habilidades" },
        { en: "learn", es: "aprender" },
        entries,
        points,
      );
    }
    case "difficulty": {
      const entries = DIFFICULTIES.map((id): Entry => {
        const [label, detail] = [say(DIFFICULTY_NAMES[id]), say(DIFFICULTY_NOTES[id])];
        return id === difficultyOf(game)
          ? { label: `${label} ✓`, detail }
          : { label, detail, input: { type: "difficulty", id } };
      });
      return panel({ en: "Difficulty", es: "Dificultad" }, { en: "choose", es: "elegir" }, entries);
    }
    case "legend":
      return {
        title: say({ en: "Symbols on this map", es: "Símbolos de este mapa" }),
        entries: listLegend(game, view).map(({ cell, name }) => ({ cell, label: say(name) })),
        hint: "↑ ↓ · Esc",
      };
    case "help":
      return {
        title: say({ en: "Keys", es: "Teclas" }),
        entries: HELP.map((line) => ({ label: say(line) })),
        hint: "Esc",
      };
  }
}

function itemLabel({ state }: Journey, id: string, { text, say }: Words): string {
  const count = state.items[id] ?? 0;
  const worn = Object.values(state.worn).includes(id)
    ? say({ en: " (worn)", es: " (en uso)" })
    : "";
  return text(`item.${id}`) + (count > 1 ? ` ×${count}` : "") + worn;
}
