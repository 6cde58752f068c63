import type { GameDefinition, GameWords, Language, Replay, TurnGame } from "@tartaria/core";
import { type LogRecord, onlineRecordId, recordMatch } from "@tartaria/log-store";
import { describeResignation, remarksOn, type SeenMatch } from "@tartaria/online";

/** A table's match that is over, and in which the client had a seat. */
export interface PlayedMatch extends SeenMatch<TurnGame> {
  readonly seat: number;
  readonly replay: Replay;
}

/** Whether a match is one for the client's log. */
export function hasPlayed(match: SeenMatch<TurnGame>): match is PlayedMatch {
  return match.replay !== undefined && match.seat !== null;
}

/**
 * A seat's record of an online match. Its id is the same on every device and at every visit.
 *
 * @param text - All that was shown of it. By default it is told anew: whole if the game can replay it, and else as the seat saw it.
 */
export function recordOnline(
  game: GameWords | GameDefinition,
  match: PlayedMatch,
  language: Language,
  text: string = narrate(game, match, language),
): LogRecord {
  const { replay, seat } = match;
  const record = recordMatch(game, replay, text, language);
  const summary = [describeResignation(replay)?.[language] ?? [], record.summary].flat().join(" ");
  // The moves that a bot made for the seat are not its player's.
  const noted = match.standIns.some((bot) => bot.seat === seat) && { details: { standIn: true } };
  return { ...record, summary, id: onlineRecordId(replay, seat), seats: [seat], ...noted };
}

// Each event comes after the remark on it, if there is one.
function narrate(game: GameWords | GameDefinition, match: PlayedMatch, language: Language): string {
  const { events } = "replay" in game ? game.replay(match.replay) : match;
  const [tell, remarks] = [game.narrator(language), remarksOn(match)];
  const passages = events.map((event, index) => {
    const remark = remarks.get(index);
    return (remark ? `  ${remark[language]}\n` : "") + tell(event).text;
  });
  const resignation = describeResignation(match.replay)?.[language];
  return passages.join("") + (resignation ? `${resignation}\n` : "");
}
