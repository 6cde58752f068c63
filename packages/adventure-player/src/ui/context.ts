import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Director } from "../director.js";
import type { Words } from "../words.js";

/** The director of the element that a component is in. */
export const DirectorContext = createContext<Director | undefined>(undefined);

/** The director, for a component inside a viewport. */
export function useDirector(): Director {
  const director = useContext(DirectorContext);
  if (!director) throw new Error("A panel is outside its viewport.");
  return director;
}

/** The words of the world and of the player's language. */
export function useWords(): Words {
  return useDirector().words;
}
