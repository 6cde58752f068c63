import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Director, Session } from "../director.js";
import type { Words } from "../words.js";

/** The director of the element that a component is in. */
export const DirectorContext = createContext<Director | undefined>(undefined);

/** The director, for a component inside a viewport. */
export function useDirector(): Director {
  const director = useContext(DirectorContext);
  if (!director) throw new Error("A panel is outside its viewport.");
  return director;
}

/** The game on the screen, for a component that is shown only while there is one. */
export function useSession(): Session {
  const session = useDirector().session.value;
  if (!session) throw new Error("A panel of a game is shown with no game.");
  return session;
}

/** The words of the world and of the player's language. */
export function useWords(): Words {
  return useDirector().words;
}
