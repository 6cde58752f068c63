import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Portrait, type Sitter } from "./portrait.js";

interface PictureProps extends Sitter {
  readonly image: string | undefined;
  /** Hears that the picture could not be loaded. */
  readonly onBroken?: () => void;
}

/** Whether a character's `image` is a picture or a web address. A page cannot open a file by its path. */
export function canShow(image: string): boolean {
  return /^(data:image\/|https?:\/\/)/i.test(image);
}

/** A character's own picture if it can be shown, or else the one drawn for it. */
export function Picture({ image, onBroken, ...sitter }: PictureProps): JSX.Element {
  const [broken, setBroken] = useState<string>();
  if (!image || !canShow(image) || image === broken) return <Portrait {...sitter} />;
  const giveUp = (): void => {
    setBroken(image);
    onBroken?.();
  };
  return <img class="portrait" src={image} alt="" onError={giveUp} />;
}
