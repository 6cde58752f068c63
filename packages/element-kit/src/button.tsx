import type { Localized } from "@tartaria/core";
import { type ButtonHTMLAttributes, h, type JSX } from "preact";
import { Icon } from "./icon.js";
import { useWords } from "./shadow/words.js";

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> &
  Partial<Localized> & { readonly icon?: string; readonly href?: string };

/** A button, or with `href` a link that looks like one. Its name is `en` and `es`, or else its children. */
export function Button({ icon, children, en, es, ...rest }: ButtonProps): JSX.Element {
  const name = { en, es }[useWords().language];
  const own = rest.href ? { class: `button ${rest.class ?? ""}` } : { type: rest.type ?? "button" };
  const tag: string = rest.href ? "a" : "button";
  return h(tag, { ...rest, ...own }, icon && <Icon shape={icon} />, children, name);
}

interface IconButtonProps extends Localized {
  readonly icon: string;
  readonly disabled?: boolean;
  /** Whether it is meant to be pressed many times in a row, so that a double tap counts twice. */
  readonly repeats?: boolean;
  readonly onClick: () => void;
}

/** A button that shows only an icon, and is named `en` and `es`. It keeps the focus when it becomes disabled. */
export function IconButton(props: IconButtonProps): JSX.Element {
  const { icon, disabled, repeats, onClick } = props;
  const name = useWords().say(props);
  return (
    <Button
      icon={icon}
      aria-label={name}
      title={name}
      aria-disabled={disabled}
      data-repeats={repeats}
      onClick={disabled ? undefined : onClick}
    />
  );
}
