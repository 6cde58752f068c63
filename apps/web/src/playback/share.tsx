import link from "icon:linked-rings";
import type { Replay } from "@tartaria/core";
import { Button } from "@tartaria/element-kit";
import { makeLink } from "@tartaria/log-store/links";
import copyText from "clipboard-copy";
import type { JSX } from "preact";
import { notices } from "../shell/notices.js";
import { go } from "../shell/router.js";

interface ShareProps {
  readonly replay: () => Replay;
  /** The route under the game's that opens the link; by default that of a replay. */
  readonly part?: string;
  /** A result, to copy before the link. */
  readonly words?: string;
}

/** Copies a link to a game. The link holds the whole game, so no server need keep it. */
export function ShareButton({ replay, part = "replay", words }: ShareProps): JSX.Element {
  const copy = async (): Promise<void> => {
    const game = replay();
    const path = `${game.game}/${part}/${makeLink(game)}`;
    try {
      await copyText([words ?? [], new URL(`#/${path}`, location.href).href].flat().join("\n"));
      notices.notify(
        words
          ? { en: "Your result is copied, with a link.", es: "Resultado copiado, con un enlace." }
          : { en: "The link to this game is copied.", es: "Enlace a esta partida copiado." },
      );
    } catch {
      go(path);
      notices.notify({
        en: "This is the game's link. Copy it from the address bar.",
        es: "Este es el enlace de la partida. Cópialo de la barra de direcciones.",
      });
    }
  };
  const name = words ? { en: "Share", es: "Compartir" } : { en: "Copy link", es: "Copiar enlace" };
  return <Button icon={link} onClick={copy} {...name} />;
}
