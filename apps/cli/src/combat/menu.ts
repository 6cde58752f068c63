import { RIVALS } from "@tartaria/combat/game";
import { choose } from "@tartaria/terminal/choose";
import type { Io } from "@tartaria/terminal/io";
import { playCombat } from "./play.js";

/** The menu's entry for `conquest`: asks who the rival is, and plays. */
export async function chooseAndPlay(io: Io): Promise<void> {
  const choices = RIVALS.map(({ kind, name }) => ({ label: name, value: kind }));
  const rival = await choose(io, io.say({ en: "Against whom?", es: "¿Contra quién?" }), choices);
  await playCombat(io, { rules: "conquest", players: `human,${rival}` });
}
