import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DeadEnd } from "../shell/dead-end.js";
import { say } from "../shell/language.js";
import { loadSheets, type Sheets } from "./draw/sheets.js";
import { Stage } from "./ui/stage.js";
import "./ui/stage.css";
import "./ui/hud.css";
import "./ui/panels.css";
import "./ui/menu.css";

const NO_PICTURES = {
  en: "The game's pictures could not be loaded. Check the connection, and reload.",
  es: "No se pudieron cargar las imágenes del juego. Comprueba la conexión y recarga.",
};

/** `#/adventure`, and `#/adventure/demo/SEED`, where the bot plays. */
export default function AdventurePage(): JSX.Element {
  const [sheets, setSheets] = useState<Sheets | "failed">();
  useEffect(() => void loadSheets().then(setSheets, () => setSheets("failed")), []);
  if (sheets === "failed") return <DeadEnd text={NO_PICTURES} />;
  if (sheets) return <Stage sheets={sheets} />;
  return <p class="loading">{say({ en: "Loading…", es: "Cargando…" })}</p>;
}
