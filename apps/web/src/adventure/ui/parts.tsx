// The small pieces that every panel is made of.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { boxOf } from "../draw/sheets.js";
import type { Action } from "../input/actions.js";
import { enter } from "../input/focus.js";
import { buttonFor, text } from "../words.js";

/** A sprite, enlarged by the `--px` of where it is. Screen readers pass over it. */
export function Sprite({ name }: { readonly name: string }): JSX.Element {
  const [x, y, width, height] = boxOf(name) ?? [0, 0, 0, 0];
  const style = { "--x": x, "--y": y, "--w": width, "--h": height };
  return <i class="sprite" style={style} />;
}

/** The key or button of an action, if the device has one. */
export function Key({ action }: { readonly action: Action }): JSX.Element | null {
  const name = buttonFor(action);
  return name ? <kbd>{name}</kbd> : null;
}

interface PanelProps {
  readonly class: string;
  readonly label: string;
  /** Whether it is only to be looked at, for now. */
  readonly inert?: boolean;
  readonly children: ComponentChildren;
}

/** A box that takes the focus, and that directions and the action button work in. */
export function Panel({ class: name, label, inert, children }: PanelProps): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The control that had the focus may have gone. One in the site's header is left alone.
    const { current } = panel;
    if (current && document.activeElement?.contains(current)) enter(current);
  });
  useLayoutEffect(() => {
    if (panel.current) enter(panel.current);
  }, []);
  return (
    <div
      ref={panel}
      class={name}
      role="dialog"
      aria-label={label}
      inert={inert}
      data-menu={inert ? undefined : ""}
    >
      {children}
    </div>
  );
}

interface EntryProps {
  readonly icon: string;
  /** The key of its name. The key of what it does is that and `.about`. */
  readonly name: string;
  readonly note?: ComponentChildren;
  readonly marked?: boolean;
  /** Without this it can be read, but does nothing. */
  readonly onChoose?: () => void;
}

/** An item or a skill in a list. */
export function Entry({ icon, name, note, marked, onChoose }: EntryProps): JSX.Element {
  return (
    <button
      type="button"
      class={marked ? "entry marked" : "entry"}
      aria-disabled={!onChoose}
      onClick={onChoose}
    >
      <Sprite name={`icon-${icon}`} />
      <span>
        <b>{text(name)}</b>
        <small>{text(`${name}.about`)}</small>
      </span>
      <em>{note}</em>
    </button>
  );
}

/** An amount of money. */
export function Coins({ amount }: { readonly amount: number }): JSX.Element {
  return (
    <span class="coins">
      <Sprite name="icon-coin" />
      {amount}
    </span>
  );
}
