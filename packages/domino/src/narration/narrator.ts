import { type Language, listOf, type Passage, type TaggedLine } from "@tartaria/core";
import { at, checkLanguage } from "@tartaria/core/engine";
import type {
  BonusEarned,
  HandEnded,
  PointsWithheld,
  TilePlayed,
  TurnStarted,
} from "../match/events.js";
import type { HeldTile, SeatTilesExchanged, TableEvent } from "../seats/events.js";
import type { ExchangeSeen, Seen } from "../seats/history.js";
import type { View } from "../seats/view.js";
import { type Face, facesOpenTo } from "../tiles/faces.js";
import { isDouble, pips, tileName } from "../tiles/tile.js";
import { bonusName } from "./bonus-name.js";
import { PHRASES, type Phrases } from "./phrases.js";

/**
 * What a line of the narration is about. A hand ends with its `ending`, the `tiles-left` to each
 * player, the `verdict` on who wins it, and the `score`.
 */
export type LineTag =
  | "sides"
  | "lead"
  | "joined"
  | "redeal"
  | "exchange"
  | "play"
  | "pass"
  | "again"
  | "bonus"
  | "ending"
  | "tiles-left"
  | "verdict"
  | "score";

/** Who is listening: a seat, or its view, which also names the players when the events do not. */
export type Listener = number | Pick<View, "seat" | "players" | "teams">;

type Line = TaggedLine<LineTag>;

/**
 * Events as text. It tells no secret before the table would.
 *
 * @param events - A match's or a seat's events from the first on, or a view's `history`.
 * @param language - The language to tell them in.
 * @param listener - As for {@link createNarrator}.
 */
export function narrate(
  events: readonly (TableEvent | Seen)[],
  language: Language = "en",
  listener?: Listener,
): string {
  const tell = createNarrator(language, listener);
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
  seat?: Listener,
): (event: TableEvent | Seen) => Passage<LineTag> {
  checkLanguage(language);
  const narrator = new Narrator(language, seat);
  return (event) => {
    const { heading, parts = [] } = narrator.tell(event);
    const lines = parts.map(({ text }) => text);
    const body = lines.map((line) => `  ${line}\n`).join("");
    if (!heading) return { lines, parts, text: body };
    const gap = event.type === "match-started" ? "" : "\n";
    return { heading, lines, parts, text: `${gap}${heading}\n${body}` };
  };
}

/** A team by its players' names, such as `Ana and Carla`. */
export function teamName(names: readonly string[], language: Language = "en"): string {
  return listOf(names, language);
}

class Narrator {
  private readonly language: Language;
  private readonly phrases: Phrases;
  private readonly listener: number | undefined;
  private cast: Pick<View, "players" | "teams"> = { players: [], teams: [] };
  /** Who has just laid their last tile, until it is known whether that ends the hand. */
  private justOut: number | undefined;

  constructor(language: Language, listener: Listener | undefined) {
    this.language = language;
    this.phrases = PHRASES[language];
    this.listener = typeof listener === "object" ? listener?.seat : listener;
    if (listener && typeof listener === "object") this.cast = listener;
  }

  tell(event: TableEvent | Seen): { readonly heading?: string; readonly parts?: Line[] } {
    const { phrases } = this;
    switch (event.type) {
      case "match-started": {
        this.cast = event;
        const teams = event.teams.map((_, team) => this.team(team).name);
        const sides = phrases.sides(teams, event.target);
        const text = event.lowestWins ? `${sides} ${phrases.lowestWins}` : sides;
        return { heading: phrases.title, parts: [{ tag: "sides", text }] };
      }
      case "hand-started": {
        this.justOut = undefined;
        const leads = phrases.leads(this.name(at(event.order, 0)));
        const text = event.centre ? `${phrases.centre(tileName(event.centre))} ${leads}` : leads;
        return { heading: phrases.hand(event.hand), parts: [{ tag: "lead", text }] };
      }
      case "redeal-started":
        return { parts: [{ tag: "redeal", text: phrases.redeal(this.name(event.seat)) }] };
      case "exchange":
        return { parts: this.exchange(event) };
      case "play":
        this.justOut = event.left === 0 ? event.seat : undefined;
        return { parts: [{ tag: "play", text: this.play(event) }] };
      case "pass": {
        const passes = phrases.passes(this.name(event.seat));
        return {
          parts: [{ tag: "pass", text: event.faces ? `${passes} ${phrases.marked}` : passes }],
        };
      }
      case "turn-started":
        return { parts: this.turn(event) };
      case "bonus":
      case "withheld":
        return { parts: [{ tag: "bonus", text: this.bonus(event) }] };
      case "hand-ended":
        return { parts: this.ending(event) };
      case "match-ended": {
        if (event.winner === null) return { heading: phrases.tiedMatch };
        const { name, many } = this.team(event.winner);
        return { heading: phrases.winsMatch(name, many) };
      }
      case "table-joined":
        return { parts: [{ tag: "joined", text: phrases.joined }] };
      case "scores-shown":
        return {
          parts: [
            {
              tag: "ending",
              text: event.assumed ? phrases.assumedTeams : phrases.ending.other(""),
            },
            this.score(event.scores),
          ],
        };
      default:
        return {};
    }
  }

  private turn({ seat, again }: TurnStarted): Line[] {
    const { phrases, justOut } = this;
    this.justOut = undefined;
    if (again) return [{ tag: "again", text: phrases.again(this.name(seat)) }];
    return justOut === undefined
      ? []
      : [{ tag: "again", text: phrases.playsOn(this.name(justOut)) }];
  }

  private play({ seat, tile, head, face, faces, points, left }: TilePlayed): string {
    const { phrases } = this;
    const player = this.name(seat);
    const deed = face
      ? phrases.plays(player, tileName(tile), face.value) + this.train(face, seat)
      : phrases.opens(player, tileName(tile));
    const byHead = face && head !== face.value ? phrases.byHead(head) : "";
    const sentence = `${deed}${byHead}${points ? phrases.scores(points) : ""}.`;
    const open = facesOpenTo(faces, seat);
    const owed = isDouble(tile) && left > 0 ? open.filter(({ duty }) => duty).length : 0;
    return [
      sentence,
      face?.marked && face.owner === seat && phrases.cleared,
      owed > 0 && phrases.mustCover(owed),
      left === 1 && phrases.lastTile,
    ]
      .filter(Boolean)
      .join(" ");
  }

  private train({ owner }: Face, player: number): string {
    if (owner === undefined) return "";
    if (owner === null) return this.phrases.sharedTrain;
    return owner === player ? this.phrases.ownTrain : this.phrases.trainOf(this.name(owner));
  }

  private bonus({ type, name, seat, points }: BonusEarned | PointsWithheld): string {
    if (name === null) return this.phrases.overshoots(this.name(seat), points);
    const tell = type === "bonus" ? this.phrases.bonus : this.phrases.bonusWithheld;
    return tell(bonusName(name, this.language), this.name(seat), points);
  }

  private exchange({ seat, cause, discarded, drawn }: SeatTilesExchanged | ExchangeSeen): Line[] {
    const { phrases } = this;
    const own = seat === this.listener;
    if (cause === "redeal" && !own) return [];
    const clause = (verb: string, tiles: readonly HeldTile[] | number): string[] => {
      const count = typeof tiles === "number" ? tiles : tiles.length;
      if (count === 0) return [];
      const named = own && typeof tiles !== "number" && tiles.every((tile) => tile !== null);
      return [`${verb} ${named ? tiles.map(tileName).join(" ") : phrases.tiles(count)}`];
    };
    const clauses = [...clause(phrases.discards, discarded), ...clause(phrases.draws, drawn)];
    const deed = listOf(clauses, this.language) || phrases.keeps;
    return [{ tag: "exchange", text: `${this.name(seat)} ${deed}.` }];
  }

  private ending(event: HandEnded): Line[] {
    const { reason, seat, hands, scores } = event;
    const { phrases } = this;
    const ending: Line = { tag: "ending", text: phrases.ending[reason](this.name(seat ?? 0)) };
    if (reason === "target") return [ending, this.score(scores)];
    const left = hands.flatMap((tiles, holder): Line[] => {
      const total = tiles.reduce((sum, tile) => sum + pips(tile), 0);
      const text = `${this.name(holder)}: ${tiles.map(tileName).join(" ")} = ${total}`;
      return tiles.length > 0 ? [{ tag: "tiles-left", text }] : [];
    });
    return [ending, ...left, { tag: "verdict", text: this.verdict(event) }, this.score(scores)];
  }

  private verdict({ winner, points, penalties, reset }: HandEnded): string {
    const { phrases } = this;
    if (penalties) return `${phrases.penalties}: ${this.byTeam(penalties)}.`;
    const team = winner === null ? undefined : this.team(winner);
    const verdict = team ? phrases.winsHand(team.name, team.many, points) : phrases.tiedHand;
    return reset ? `${verdict} ${phrases.reset}` : verdict;
  }

  private score(scores: readonly number[]): Line {
    return { tag: "score", text: `${this.phrases.score}: ${this.byTeam(scores)}.` };
  }

  private byTeam(points: readonly number[]): string {
    return points.map((own, team) => `${this.team(team).name} ${own}`).join(", ");
  }

  // A history names nobody, so without a view its players get a setup's default names.
  private name(seat: number): string {
    return this.cast.players[seat] ?? `P${seat + 1}`;
  }

  private team(team: number): { readonly name: string; readonly many: boolean } {
    const names = at(this.cast.teams, team).map((seat) => this.name(seat));
    return { name: teamName(names, this.language), many: names.length > 1 };
  }
}
