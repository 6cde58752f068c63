import { type Signal, signal } from "@preact/signals";
import { Button, goToNextField } from "@tartaria/element-kit";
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

/** A form that only its button ends. */
export function Form({ action, onAction, children }: FormProps): JSX.Element {
  return (
    <form class="stack" onSubmit={(event) => event.preventDefault()} onKeyDown={goToNextField}>
      {children}
      <Button class="primary floating" onClick={onAction}>
        {action}
      </Button>
    </form>
  );
}
