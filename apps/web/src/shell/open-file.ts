// The one place that decides where a dropped file belongs.

import { type Localized, parseReplay, quote, TartariaError } from "@tartaria/core";
import { describeError, readBytes } from "@tartaria/element-kit";
import { makeLink } from "@tartaria/log-store/links";
import { findGame } from "../games.js";
import { type FileKind, type Recognised, recognise } from "./file-kinds.js";
import { deliver } from "./files.js";
import { notices } from "./notices.js";
import { go, route } from "./router.js";

/** The largest file that any page takes. */
const LIMIT_MB = 64;

/** The kinds that a page takes with a `FileDrop`, and that page's route. */
const PAGES = new Map<FileKind, string>([
  ["roster", "combat/new"],
  ["combat-rules", "combat/new"],
  ["domino-rules", "domino/rules"],
  ["transcript", "domino/transcript"],
  ["hand", "domino/hand"],
  ["log", "logs"],
]);

const UNKNOWN: Localized = {
  en: "This is not a file that Tartaria opens. Drop a roster, rules, a hand, a transcript, a replay, a log's JSON export, a save or a world's zip.",
  es: "Tartaria no abre este archivo. Suelta una plantilla, unas reglas, una mano, una transcripción, una repetición, un registro exportado en JSON, una partida guardada o el zip de un mundo.",
};
const FOR_A_TERMINAL: Localized = {
  en: "The site cannot show this replay. Watch it in a terminal, with tartaria replay FILE.",
  es: "El sitio no puede mostrar esta repetición. Mírala en un terminal, con tartaria replay ARCHIVO.",
};

/** Opens a file on the page where it belongs, or tells why it cannot. */
export async function openFile(file: File, target: Element): Promise<void> {
  try {
    const { kind = kindOfThisPage(), json } = await recognise(file, () =>
      readBytes(file, LIMIT_MB),
    );
    if (kind === "world") return await (await import("../adventure/library.js")).receiveWorld(file);
    if (kind === "replay") return go(routeOfReplay(json));
    const path = kind && (await routeFor(kind, json));
    if (!path) throw new TartariaError("unreadable-file", UNKNOWN);
    deliver({ file, kind, path, target });
  } catch (error) {
    notices.warn(describeError(error, file.name));
  }
}

// A file that is too damaged to be recognised goes to the page that it was dropped on, which names the fault.
function kindOfThisPage(): FileKind | undefined {
  return [...PAGES].find(([, path]) => path === route.value.join("/"))?.[0];
}

async function routeFor(kind: FileKind, json: Recognised["json"]): Promise<string | undefined> {
  if (kind === "save") return routeOfWorld(String(json?.world));
  // A picture is for the character that it is dropped on.
  if (kind === "picture") return route.value[0] === "combat" ? route.value.join("/") : undefined;
  return PAGES.get(kind);
}

function routeOfReplay(json: unknown): string {
  const replay = parseReplay(json);
  if (findGame(replay.game)?.hasTable) return `${replay.game}/replay/${makeLink(replay)}`;
  throw new TartariaError("no-replay", FOR_A_TERMINAL);
}

// Several worlds may have one id. The one that is open comes first, then Tartaria, then the newest.
async function routeOfWorld(id: string): Promise<string> {
  const { listWorlds } = await import("@tartaria/adventure-player/library");
  const keys = (await listWorlds()).filter((world) => world.id === id).map(({ key }) => key);
  const open = keys.find((key) => key === route.value[2]);
  if (!open && id === "tartaria") return "adventure";
  const key = open ?? keys.at(-1);
  if (key) return `adventure/worlds/${key}`;
  throw new TartariaError("invalid-save", {
    en: `This game was saved in the world ${quote(id)}, which this browser does not have. Drop its zip first.`,
    es: `Esta partida es del mundo ${quote(id)}, que este navegador no tiene. Suelta antes su zip.`,
  });
}
