import link from "icon:linked-rings";
import type { Replay } from "@tartaria/core";
import { Button } from "@tartaria/element-kit";
import { makeLink } from "@tartaria/log-store/links";
import copyText from "clipboard-copy";
import type { JSX } from "preact";
import { notices } from "../shell/notices.js";
import { go } from "../shell/router.js";

/** Copies a link that replays a game. The link holds the whole game, so no server need keep it. */
export function ShareButton({ replay }: { readonly replay: () => Replay }): JSX.Element {
  const copy = async (): Promise<void> => {
    const game = replay();
    const path = `${game.game}/replay/${makeLink(game)}`;
    try {
      await copyText(new URL(`#/${path}`, location.href).href);
      notices.notify({
        en: "The link to this game is copied.",
        es: "Enlace a esta partida copiado.",
      });
    } catch {
      go(path);
      notices.notify({
        en: "This is the game's link. Copy it from the address bar.",
        es: "Este es el enlace de la partida. Cópialo de la barra de direcciones.",
      });
    }
  };
  return <Button icon={link} onClick={copy} en="Copy link" es="Copiar enlace" />;
}
