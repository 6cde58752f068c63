import { signal } from "@preact/signals";
import type { Localized, Problem } from "@tartaria/core";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "./button.js";
import { SIGNS } from "./icon.js";
import { keepOutOfTheWay } from "./out-of-the-way.js";
import { useWords } from "./shadow/words.js";

interface Notice {
  readonly text: Localized;
  /** A problem stays until it is closed; other news goes by itself. */
  readonly problem: boolean;
  readonly problems?: readonly Problem[];
  readonly undo?: () => void;
  /** Any other button. */
  readonly offer?: { readonly label: Localized; readonly run: () => void };
}

const MOST_SHOWN = 3;
const SHOWN_FOR_MS = 5000;
const NO_STORAGE = {
  en: "The browser's storage is full or blocked. You can play on, but a reload will lose the game.",
  es: "El almacenamiento del navegador está lleno o bloqueado. Puedes seguir jugando, pero al recargar se perderá la partida.",
};

/** Plain messages that show over a page or a game, and stop nothing. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);
  private readonly mayShow: (notice: Notice) => boolean;
  private readonly timers: ReturnType<typeof setTimeout>[] = [];
  private hasWarnedOfStorage = false;

  /** `mayShow` lets someone else show a notice, and returns false if they have. */
  constructor(mayShow: (notice: Notice) => boolean = () => true) {
    this.mayShow = mayShow;
  }

  /** Tells some news, perhaps with a button. */
  notify(text: Localized, offer?: Notice["offer"]): void {
    this.show({ text, problem: false, ...(offer && { offer }) });
  }

  /** Tells that something was replaced or removed, with a button that brings it back. */
  offerUndo(text: Localized, undo: () => void): void {
    this.show({ text, undo, problem: false });
  }

  /** Tells news that can wait. It goes behind the notices on screen, which may answer a press. */
  mention(text: Localized): void {
    const notice = { text, problem: false };
    this.shown.value = [notice, ...this.shown.peek()];
    this.expire(notice, 2 * SHOWN_FOR_MS);
  }

  warn(text: Localized, problems?: Notice["problems"]): void {
    this.show({ text, problem: true, problems });
  }

  /** Tells that something could not be stored, the first time. */
  warnOfStorage(): void {
    if (!this.hasWarnedOfStorage) this.warn(NO_STORAGE);
    this.hasWarnedOfStorage = true;
  }

  show(notice: Notice): void {
    if (!this.mayShow(notice)) return;
    const others = this.shown.peek().filter(({ text }) => text.en !== notice.text.en);
    this.shown.value = [...others, notice].slice(-MOST_SHOWN);
    if (!notice.problem) this.expire(notice, (notice.undo || notice.offer ? 2 : 1) * SHOWN_FOR_MS);
  }

  dismiss(notice: Notice): void {
    this.shown.value = this.shown.peek().filter((other) => other !== notice);
  }

  clear(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    this.shown.value = [];
  }

  private expire(notice: Notice, afterMs: number): void {
    this.timers.push(setTimeout(() => this.dismiss(notice), afterMs));
  }
}

/** The notices, over the part of a room where they hide least. By default the room is their parent. */
export function NoticeBoard({ of, room }: { of: Notices; room?: HTMLElement }): JSX.Element {
  const { say } = useWords();
  const board = useRef<HTMLDivElement>(null);
  const shown = of.shown.value;
  useLayoutEffect(() => {
    if (!board.current?.parentElement || shown.length === 0) return undefined;
    return keepOutOfTheWay(board.current, room ?? board.current.parentElement);
  }, [shown]);
  return (
    <div ref={board} class="notices" aria-live="polite">
      {shown.map((notice) => {
        const { text, problem, undo, offer } = notice;
        const { label, run } = offer ?? { label: { en: "Undo", es: "Deshacer" }, run: undo };
        const close = (): void => of.dismiss(notice);
        return (
          <div key={text.en} class={problem ? "notice problem" : "notice"}>
            <p>{say(text)}</p>
            {run && <Button onClick={() => [close(), run()]} {...label} />}
            <IconButton icon={SIGNS.close} en="Close" es="Cerrar" onClick={close} />
          </div>
        );
      })}
    </div>
  );
}
