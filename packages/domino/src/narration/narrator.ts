import type { Language, Passage } from "@tartaria/core";
import { at, checkLanguage } from "@tartaria/core/engine";
import type { Event, HandEnded, MatchStarted, TilePlayed, TilesExchanged } from "../events.js";
import { pips, type Tile, tileName } from "../tile.js";
import { PHRASES, type Phrases } from "./phrases.js";

/** A match's events, from the first on, as text. It tells no secret before the table would. */
export function narrate(events: readonly Event[], language: Language = "en"): string {
  const tell = createNarrator(language);
  return events.map((event) => tell(event).text).join("");
}

/**
 * Narrates a match as it goes: call the result with each event in turn, from the first.
 *
 * @param language - The language to tell it in.
 * @param seat - The one listener, if there is one. The tiles that they draw and discard are named.
 */
export function createNarrator(
  language: Language = "en",
  seat?: number,
): (event: Event) => Passage {
  checkLanguage(language);
  const narrator = new Narrator(PHRASES[language], seat);
  return (event) => {
    const [heading, ...lines] = narrator.tell(event);
    const gap = heading && event.type !== "match-started" ? "\n" : "";
    const text =
      gap + (heading ? `${heading}\n` : "") + lines.map((line) => `  ${line}\n`).join("");
    return heading ? { heading, lines, text } : { lines, text };
  };
}

/** A team by its players' names, such as `Ana and Carla`. */
export function teamName(names: readonly string[], language: Language = "en"): string {
  return joinNames(names, PHRASES[language]);
}

class Narrator {
  private readonly phrases: Phrases;
  private readonly listener: number | undefined;
  private match: Pick<MatchStarted, "players" | "teams"> = { players: [], teams: [] };

  constructor(phrases: Phrases, listener: number | undefined) {
    this.phrases = phrases;
    this.listener = listener;
  }

  /** A heading, which may be empty, and then the lines. */
  tell(event: Event): [string, ...string[]] {
    const { phrases } = this;
    switch (event.type) {
      case "match-started": {
        this.match = event;
        const teams = event.teams.map((_, team) => this.team(team)[0]);
        return [phrases.title, phrases.sides(teams, event.target)];
      }
      case "hand-started":
        return [phrases.hand(event.hand), phrases.leads(this.name(at(event.order, 0)))];
      case "redeal-started":
        return ["", phrases.redeal(this.name(event.seat))];
      case "exchange":
        return ["", ...this.exchange(event)];
      case "play":
        return ["", this.play(event)];
      case "pass":
        return ["", phrases.passes(this.name(event.seat))];
      case "hand-ended":
        return ["", ...this.ending(event)];
      case "match-ended":
        return [
          event.winner === null ? phrases.tiedMatch : phrases.winsMatch(...this.team(event.winner)),
        ];
      default:
        return [""];
    }
  }

  private play({ seat, tile, head, face, points, left }: TilePlayed): string {
    const { phrases } = this;
    const deed = face
      ? phrases.plays(this.name(seat), tileName(tile), face.value) +
        (head === face.value ? "" : phrases.byHead(head))
      : phrases.opens(this.name(seat), tileName(tile));
    return `${deed}${points ? phrases.scores(points) : ""}.${left === 1 ? ` ${phrases.lastTile}` : ""}`;
  }

  private exchange({ seat, cause, discarded, drawn }: TilesExchanged): string[] {
    const { phrases } = this;
    const own = seat === this.listener;
    if (cause === "redeal" && !own) return [];
    const part = (verb: string, tiles: readonly Tile[]): string[] =>
      tiles.length === 0
        ? []
        : [`${verb} ${own ? tiles.map(tileName).join(" ") : phrases.tiles(tiles.length)}`];
    const parts = [...part(phrases.discards, discarded), ...part(phrases.draws, drawn)];
    return [`${this.name(seat)} ${parts.join(` ${phrases.and} `) || phrases.keeps}.`];
  }

  private ending({ reason, seat, winner, points, hands, scores }: HandEnded): string[] {
    const { phrases } = this;
    const left = hands.flatMap((tiles, holder) => {
      const total = tiles.reduce((sum, tile) => sum + pips(tile), 0);
      return tiles.length
        ? `${this.name(holder)}: ${tiles.map(tileName).join(" ")} = ${total}`
        : [];
    });
    const verdict =
      winner === null ? phrases.tiedHand : phrases.winsHand(...this.team(winner), points);
    const standing = scores.map((score, team) => `${this.team(team)[0]} ${score}`).join(", ");
    return [
      phrases.ending[reason](this.name(seat ?? 0)),
      ...(reason === "target" ? [] : [...left, verdict]),
      `${phrases.score}: ${standing}.`,
    ];
  }

  private name(seat: number): string {
    return at(this.match.players, seat);
  }

  private team(team: number): [name: string, many: boolean] {
    const names = at(this.match.teams, team).map((seat) => this.name(seat));
    return [joinNames(names, this.phrases), names.length > 1];
  }
}

function joinNames(names: readonly string[], { and }: Phrases): string {
  return [names.slice(0, -1).join(", "), names.at(-1)].filter(Boolean).join(` ${and} `);
}
