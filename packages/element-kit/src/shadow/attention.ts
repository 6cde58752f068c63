import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { isOn } from "../attributes.js";
import { focusedElement, windowOf } from "../elements.js";
import { bringIntoView } from "../in-view.js";
import { pressShortcut, type Shortcuts } from "../shortcuts.js";

/**
 * Whether the player has turned to an element, which may only then hear keys and take the focus.
 * The focus itself cannot say: a tile that is played takes it away with it.
 */
export class Attention {
  readonly root: ShadowRoot;
  private wasUsedLast = false;

  constructor(root: ShadowRoot) {
    this.root = root;
  }

  /** Whether the element is the last thing that was pressed or focused, or is all that its page is for. */
  get isHeld(): boolean {
    return this.wasUsedLast || this.isFullpage;
  }

  /** Whether the element is all that its page is for. */
  get isFullpage(): boolean {
    return isOn(this.root.host.getAttribute("fullpage"));
  }

  /** Follows the player's presses and focus until the signal aborts. */
  follow(signal: AbortSignal): void {
    const noting = (isWithin: boolean) => () => {
      this.wasUsedLast = isWithin;
    };
    // The window hears each event first, and the element then hears those that are its own.
    for (const type of ["pointerdown", "focusin"]) {
      windowOf(this.root).addEventListener(type, noting(false), { capture: true, signal });
      this.root.host.addEventListener(type, noting(true), { capture: true, signal });
    }
    signal.addEventListener("abort", noting(false));
  }

  /** See {@link takeFocus}. */
  readonly takeFocus = (control: HTMLElement | null): void => takeFocus(control, this);

  /** Scrolls to a part at the foot of the element. It moves only a page that is the element's own. */
  bringIntoView(part: Element | null): void {
    const frame = part?.closest(".frame");
    if (this.isFullpage) bringIntoView(part);
    else frame?.scrollTo(0, frame.scrollHeight);
  }
}

/** A `ref` that takes the focus as its control appears, unless the player has put it elsewhere. */
export function takeFocus(control: HTMLElement | null, within?: Attention): void {
  // The control is not yet in the page, and the one that it replaces has not yet left.
  queueMicrotask(() => {
    const focused = focusedElement(within?.root ?? document);
    const isFree = !focused || focused.matches("body, main, .rack *");
    if (isFree && within?.isHeld !== false) control?.focus({ preventScroll: true });
  });
}

/** The attention on the element that a component is in. */
export const AttentionContext = createContext<Attention | undefined>(undefined);

/** See {@link Attention}. */
export function useAttention(): Attention {
  return useContext(AttentionContext) as Attention;
}

/** Shortcuts that work while the element has the player's attention, or outside one, on the whole page. */
export function useKeys(keys: Shortcuts): void {
  const attention = useContext(AttentionContext);
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      if (attention?.isHeld !== false) pressShortcut(event, keys);
    };
    const view = windowOf(attention?.root ?? document);
    view.addEventListener("keydown", hear);
    return () => view.removeEventListener("keydown", hear);
  }, [attention, keys]);
}
