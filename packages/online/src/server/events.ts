/**
 * Something for a server's log or its metrics. None holds a token or a secret of a match, but a
 * `table` is the id that invitations have.
 *
 * - `table-opened` has the `address` of the client that asked, unless the server itself did.
 * - `match-ended` is told by the server that stored the end, if it lives to. Use `onMatchEnd` for results.
 * - `refused` is for any refusal, and `byLimit` says whether it was for passing a limit.
 * - `moved` is a person's or a bot's move, with the time from asking for it to be stored until it was.
 * - `synced` is any entry of a log, with the time that the store took.
 * - `thought` is the time that a bot took to choose, with its wait for a thread.
 */
export type ServerEvent =
  | {
      readonly type: "table-opened";
      readonly table: string;
      readonly game: string;
      readonly public: boolean;
      readonly address: string | undefined;
    }
  | {
      readonly type: "match-ended";
      readonly table: string;
      readonly game: string;
      readonly match: number;
      readonly winners: readonly number[];
    }
  | {
      readonly type: "refused";
      readonly code: string;
      readonly byLimit: boolean;
      readonly address: string;
    }
  | { readonly type: "moved" | "synced" | "thought"; readonly ms: number };
