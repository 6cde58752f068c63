import lens from "icon:magnifying-glass";
import type { JSX } from "preact";
import type { Told } from "../playback/narration.js";
import { Icon } from "../shell/icon.js";
import { say } from "../shell/language.js";
import type { Scene } from "./scene.js";

interface VerdictProps {
  readonly scene: Scene;
  /** All that has been told so far. */
  readonly told: readonly Told[];
  /** The route of the game, if its hands can be reviewed. */
  readonly path?: string;
}

/** The latest news in a line. When a hand ends, how it did, and the way to its review. */
export function Verdict({
  scene: { result, outcome, hand },
  told,
  path,
}: VerdictProps): JSX.Element {
  const lines = told.findLast((passage) => passage.lines.length > 0)?.lines ?? [];
  if (!result) return <p aria-hidden="true">{lines[0]}</p>;
  const points = result.reason === "target" ? "" : lines.at(-2);
  return (
    <>
      <p class={outcome ? "verdict final" : "verdict"}>
        {lines[0]} {outcome ? points : <b>{points}</b>} {outcome && <b>{told.at(-1)?.heading}</b>}
      </p>
      {path && (
        <a class="button" href={`#/${path}/review/${hand}`}>
          <Icon shape={lens} />
          {say({ en: "Review", es: "Analizar" })}
        </a>
      )}
    </>
  );
}
