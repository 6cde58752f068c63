import type { ComponentChildren, JSX } from "preact";

interface FieldProps {
  readonly label: string;
  readonly children: ComponentChildren;
}

/** A control under its name. */
export function Field({ label, children }: FieldProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children.
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

/** For a form's `keydown`. Enter in a field goes to the next one, as a phone's keyboard leads one to expect. */
export function goToNextField(event: KeyboardEvent): void {
  const { key, isComposing, target, currentTarget } = event;
  if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const fields = (currentTarget as Element).querySelectorAll<HTMLElement>(
    "input:not([type=radio], [hidden]), select",
  );
  [...fields]
    .find((field) => target.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING)
    ?.focus();
}
