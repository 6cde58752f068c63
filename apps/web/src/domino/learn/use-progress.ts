import { type LoggedGame, Progress } from "@tartaria/domino/training";
import { useEffect, useState } from "preact/hooks";
import { readGames } from "../../logs/library.js";
import { notifyError } from "../../shell/notices.js";
import { readStored, store } from "../../shell/storage.js";
import { current } from "../game.js";
import { createThread } from "../thread.js";

const MARKS = "domino.marks";
/** What has been judged is shown and stored after every so many hands. */
const HANDS_A_STEP = 3;

/**
 * This browser's progress. With `judges`, it judges the hands that wait in a worker, and is given anew as it goes.
 *
 * @param waits - Whether it is held back until the latest hands have been judged.
 */
export function useProgress(
  judges: boolean,
  waits: boolean,
): { readonly progress: Progress } | undefined {
  const [shown, setShown] = useState<{ progress: Progress }>();
  useEffect(() => {
    const thread = createThread();
    let hasLeft = false;
    const follow = async (): Promise<void> => {
      const progress = await Progress.read(withCurrentMatch(), readStored(MARKS));
      if (!waits || progress.waiting === 0) setShown({ progress });
      while (judges && progress.waiting > 0 && !hasLeft) {
        for (let step = 0; step < HANDS_A_STEP && !hasLeft; step++) {
          await progress.judgeNext((hand) => thread.call((jobs) => jobs.markHand(hand)));
        }
        store(MARKS, progress.kept);
        setShown({ progress });
      }
    };
    follow()
      .catch(notifyError)
      .finally(() => thread.stop());
    return () => {
      hasLeft = true;
      thread.stop();
    };
  }, []);
  return shown;
}

// A match goes to the log only when it ends, and its hands count before that.
async function* withCurrentMatch(): AsyncGenerator<LoggedGame> {
  const local = current.local.peek();
  if (local) {
    const [replay, { seats }] = [local.snapshot.peek(), local.screen];
    yield { game: "domino", time: new Date().toISOString(), replay, seats };
  }
  yield* readGames("", "newest");
}
