import type { Tile } from "../tiles/tile.js";

/** `Equipos` and its lines: the first message of every hand. */
export interface TeamsMessage {
  /** The kind of message. */
  readonly type: "teams";
  /** Each team's name, such as `Equipo_1`, and its players. */
  readonly teams: readonly { readonly name: string; readonly players: readonly string[] }[];
}

/** `Turno Ana`, or `Jugada Ana pase`. */
export interface PlayerMessage {
  /** The kind of message. */
  readonly type: "turn" | "pass";
  /** The player. */
  readonly player: string;
}

/** `Mano Ana` and its tiles. */
export interface HandMessage {
  /** The kind of message. */
  readonly type: "hand";
  /** The player. */
  readonly player: string;
  /** In the order that indices refer to. */
  readonly tiles: readonly Tile[];
}

/** `Caras: 6 9 5`. */
export interface FacesMessage {
  /** The kind of message. */
  readonly type: "faces";
  /** The open faces' values, oldest first. */
  readonly faces: readonly number[];
}

/** `Intercambio Ana -1 +2`. */
export interface ExchangeMessage {
  /** The kind of message. */
  readonly type: "exchange";
  /** The player. */
  readonly player: string;
  /** How many tiles left their hand. */
  readonly discarded: number;
  /** How many joined it. */
  readonly drawn: number;
}

/** `Jugada Ana ( 2, 3 ) 3 5 6`. */
export interface PlayMessage {
  /** The kind of message. */
  readonly type: "play";
  /** The player. */
  readonly player: string;
  /** The tile. */
  readonly tile: Tile;
  /** The head used. */
  readonly head: number;
  /** The face that it went on; -1 for the opening. */
  readonly face: number;
  /** That face's place in `Caras`, if it was written as `6@2`. */
  readonly index?: number;
  /** The tiles left in the hand. */
  readonly left: number;
}

/** A line that holds only a number: `Pozo 14`, `Descartes Obligatorios 1` or `Descartes Permitidos 3`. */
export interface CountMessage {
  /** The kind of message. */
  readonly type: "boneyard" | "discards-required" | "discards-permitted";
  /** How many tiles. */
  readonly count: number;
}

/** A running score after `GameOver`, or the `Puntos` of a play. */
export interface PointsMessage {
  /** The kind of message. */
  readonly type: "score" | "points";
  /** The team's name. */
  readonly team: string;
  /** How many. */
  readonly points: number;
}

/** `Premio Equipo_1 25 capicua`. */
export interface BonusMessage {
  /** The kind of message. */
  readonly type: "bonus";
  /** The team's name. */
  readonly team: string;
  /** What it adds. */
  readonly points: number;
  /** The bonus's name in the rules. */
  readonly name: string;
}

/** `Centro ( 12, 12 )`. */
export interface CentreMessage {
  /** The kind of message. */
  readonly type: "centre";
  /** The double that the hand starts from. */
  readonly tile: Tile;
}

/** `Tren Ana 2`, or `Tren Ana 2 marcado`. */
export interface TrainMessage {
  /** The kind of message. */
  readonly type: "train";
  /** Its owner. */
  readonly player: string;
  /** The place of its end in `Caras`. */
  readonly index: number;
  /** Whether others may play on it. */
  readonly marked: boolean;
}

/** `Cubrir: 3 4`. */
export interface DutyMessage {
  /** The kind of message. */
  readonly type: "duty";
  /** The places in `Caras` of the faces that must be covered first. */
  readonly indices: readonly number[];
}

/** `Ganador Equipo_1`. */
export interface WinnerMessage {
  /** The kind of message. */
  readonly type: "winner";
  /** The team's name. */
  readonly team: string;
}

/** A line after which the host reads one line. */
export interface PromptMessage {
  /** The kind of message. */
  readonly type: "prompt";
  /** What is asked for. */
  readonly asks: "discards" | "tile" | "head" | "face";
}

/** A line that holds nothing more: `Reparticion`, `Jugada No Valida`, `EndTurn` or `GameOver`. */
export interface SignalMessage {
  /** The kind of message. */
  readonly type: "deal" | "invalid" | "end-turn" | "game-over";
}

/** A line of the protocol, or a block of them. */
export type Message =
  | TeamsMessage
  | PlayerMessage
  | HandMessage
  | FacesMessage
  | ExchangeMessage
  | PlayMessage
  | CountMessage
  | PointsMessage
  | BonusMessage
  | CentreMessage
  | TrainMessage
  | DutyMessage
  | WinnerMessage
  | PromptMessage
  | SignalMessage;
