import { type ComponentChildren, createPortal, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

type Events = GlobalEventHandlersEventMap;

interface InnerBoardProps<Tag extends keyof HTMLElementTagNameMap, Type extends keyof Events> {
  readonly tag: Tag;
  readonly properties: Partial<Omit<HTMLElementTagNameMap[Tag], keyof HTMLElement>>;
  /** The event that tells of a move, and who hears it. It goes no further. */
  readonly onMove?: readonly [Type, (event: Events[Type]) => void];
  readonly children: ComponentChildren;
}

/**
 * An element's own board. It is made here, in the document that defines it. Preact would make it
 * in the document that the game has been moved to, where the name means nothing.
 */
export function InnerBoard<Tag extends keyof HTMLElementTagNameMap, Type extends keyof Events>({
  tag,
  properties,
  onMove,
  children,
}: InnerBoardProps<Tag, Type>): JSX.Element {
  const [board] = useState<HTMLElement>(() => document.createElement(tag));
  const place = useRef<HTMLDivElement>(null);
  const given = useRef(new Map<string, unknown>());
  useLayoutEffect(() => place.current?.append(board), [board]);
  useLayoutEffect(() => {
    // Setting the moves again would start the player's choice again, so only changes are passed on.
    for (const [name, value] of Object.entries(properties))
      if (given.current.get(name) !== value) Reflect.set(board, name, value);
    given.current = new Map(Object.entries(properties));
    if (!onMove) return undefined;
    const [type, listener] = onMove;
    const hear = (event: Event): void => {
      event.stopPropagation();
      listener(event as Events[Type]);
    };
    board.addEventListener(type, hear);
    return () => board.removeEventListener(type, hear);
  });
  return (
    <div ref={place} class="board-place">
      {createPortal(children, board)}
    </div>
  );
}
