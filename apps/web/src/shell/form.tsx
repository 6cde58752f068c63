import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { readStored, store, watchStored } from "./storage.js";

/** What a form holds, as typed. It is stored at every change, and every tab shows the same. */
export class StoredDraft<Draft extends object> {
  private readonly key: string;
  private readonly held: Signal<Draft>;

  /** `parse` makes a sound draft of any stored value, or of none. */
  constructor(key: string, parse: (stored: unknown) => Draft) {
    this.key = key;
    this.held = signal(parse(readStored(key)));
    watchStored(key, (stored) => {
      this.held.value = parse(stored);
    });
  }

  get value(): Draft {
    return this.held.value;
  }

  /** Changes some of it. */
  change(changes: Partial<Draft>): void {
    this.held.value = { ...this.held.peek(), ...changes };
    store(this.key, { format: 1, ...this.held.peek() });
  }
}

interface FormProps {
  /** The name of the button that ends the form. */
  readonly action: string;
  readonly onAction: () => void;
  readonly children: ComponentChildren;
}

/** A form that only its button ends. Enter in a field goes to the next one, as a phone's keyboard leads one to expect. */
export function Form({ action, onAction, children }: FormProps): JSX.Element {
  return (
    <form class="stack" onSubmit={(event) => event.preventDefault()} onKeyDown={goToNextField}>
      {children}
      <button type="button" class="primary floating" onClick={onAction}>
        {action}
      </button>
    </form>
  );
}

function goToNextField(event: KeyboardEvent): void {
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
