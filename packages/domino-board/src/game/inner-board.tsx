import { type ComponentChildren, createPortal, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardElement, MoveDetail } from "../board/element.js";

/** Some of a board's properties. */
export type BoardProperties = Partial<Omit<BoardElement, keyof HTMLElement>>;

interface InnerBoardProps {
  readonly properties: BoardProperties;
  readonly onMove?: (actions: MoveDetail["actions"]) => void;
  readonly children: ComponentChildren;
}

/**
 * An element's own `<tartaria-board>`. It is made here, in the document that defines it. Preact would make it
 * in the document that the game has been moved to, where the name means nothing.
 */
export function InnerBoard({ properties, onMove, children }: InnerBoardProps): JSX.Element {
  const [board] = useState(() => document.createElement("tartaria-board"));
  const place = useRef<HTMLDivElement>(null);
  const given = useRef(new Map<string, unknown>());
  useLayoutEffect(() => place.current?.append(board), [board]);
  useLayoutEffect(() => {
    // Setting `legal` again would start the player's choice again, so only changes are passed on.
    for (const [name, value] of Object.entries(properties))
      if (given.current.get(name) !== value) Reflect.set(board, name, value);
    given.current = new Map(Object.entries(properties));
    const hear = (event: CustomEvent<MoveDetail>): void => {
      event.stopPropagation();
      onMove?.(event.detail.actions);
    };
    board.addEventListener("domino-move", hear);
    return () => board.removeEventListener("domino-move", hear);
  });
  return (
    <div ref={place} class="board-place">
      {createPortal(children, board)}
    </div>
  );
}
