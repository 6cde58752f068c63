/** A `ref` that takes the focus as its element appears, unless the player has put it elsewhere. */
export function takeFocus(element: HTMLElement | null): void {
  // The element is not yet in the page, and the one that it replaces has not yet left.
  queueMicrotask(() => {
    const held = document.activeElement;
    if (held === document.body || held?.matches("main, tartaria-board, tartaria-combat-board")) {
      element?.focus({ preventScroll: true });
    }
  });
}
