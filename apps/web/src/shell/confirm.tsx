import { Button } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface ConfirmProps {
  readonly question: string;
  /** The name of the button that agrees. */
  readonly action: string;
  readonly onAnswer: (agreed: boolean) => void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ question, action, onAnswer }: ConfirmProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="panel confirm"
      aria-labelledby={id}
      onClose={() => onAnswer(dialog.current?.returnValue === "yes")}
    >
      <p id={id}>{question}</p>
      <div class="row">
        <Button onClick={() => dialog.current?.close()} en="Cancel" es="Cancelar" />
        <Button class="primary" onClick={() => dialog.current?.close("yes")}>
          {action}
        </Button>
      </div>
    </dialog>
  );
}
