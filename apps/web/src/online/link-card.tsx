import { Button } from "@tartaria/element-kit";
import copyText from "clipboard-copy";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { say } from "../shell/language.js";
import { notices } from "../shell/notices.js";

interface LinkCardProps {
  readonly link: string;
  readonly label: string;
  /** The name of the button that copies it. */
  readonly action: string;
  readonly stressed?: boolean;
}

/** A link to pass on: to be copied, or scanned off the screen. */
export function LinkCard({ link, label, action, stressed }: LinkCardProps): JSX.Element {
  const copy = (): Promise<void> =>
    copyText(link).then(
      () => notices.notify({ en: "The link is copied.", es: "Enlace copiado." }),
      () =>
        notices.warn({
          en: "The browser would not copy it. Select the link, and copy it from there.",
          es: "El navegador no ha querido copiarlo. Selecciona el enlace y cópialo desde ahí.",
        }),
    );
  return (
    <div class="link-card">
      <QrCode text={link} />
      <input
        readOnly
        aria-label={label}
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button class={stressed ? "primary" : ""} onClick={copy}>
        {action}
      </Button>
    </div>
  );
}

function QrCode({ text }: { readonly text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={say({ en: "The link as a QR code", es: "El enlace como código QR" })}
    >
      <path d={squares.join("")} />
    </svg>
  );
}
