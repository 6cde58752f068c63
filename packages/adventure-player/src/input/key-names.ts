import { type ReadonlySignal, signal } from "@preact/signals";
import type { Language, Localized } from "@tartaria/core";

const WORDS = new Map<string, Localized>(
  Object.entries({
    Space: { en: "Space", es: "Espacio" },
    Enter: { en: "Enter", es: "Intro" },
    ShiftLeft: { en: "Left Shift", es: "Mayús izq." },
    ShiftRight: { en: "Right Shift", es: "Mayús der." },
    AltRight: { en: "Alt Gr", es: "Alt Gr" },
    CapsLock: { en: "Caps Lock", es: "Bloq Mayús" },
    NumLock: { en: "Num Lock", es: "Bloq Num" },
    ScrollLock: { en: "Scroll Lock", es: "Bloq Despl" },
    Backspace: { en: "Backspace", es: "Retroceso" },
    Delete: { en: "Delete", es: "Supr" },
    Home: { en: "Home", es: "Inicio" },
    End: { en: "End", es: "Fin" },
    PageUp: { en: "Page Up", es: "Re Pág" },
    PageDown: { en: "Page Down", es: "Av Pág" },
    Pause: { en: "Pause", es: "Pausa" },
    ContextMenu: { en: "Menu", es: "Menú" },
  }),
);

/** The signs of an English keyboard. Those from `Add` on follow `Numpad` in a key's code. */
const SIGNS = new Map(
  Object.entries({
    ArrowUp: "↑",
    ArrowLeft: "←",
    ArrowDown: "↓",
    ArrowRight: "→",
    Backquote: "`",
    Minus: "-",
    Equal: "=",
    BracketLeft: "[",
    BracketRight: "]",
    Backslash: "\\",
    IntlBackslash: "<",
    Semicolon: ";",
    Quote: "'",
    Comma: ",",
    Period: ".",
    Slash: "/",
    Add: "+",
    Subtract: "-",
    Multiply: "*",
    Divide: "/",
    Decimal: ".",
  }),
);

/** What is printed on each key, by its code: `KeyW` is Z on a French keyboard. */
type Layout = ReadonlyMap<string, string>;

/** The player's keyboard, once the browser has told, if it does. */
export function readKeyboardLayout(): ReadonlySignal<Layout> {
  const printed = signal<Layout>(new Map());
  (navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } }).keyboard
    ?.getLayoutMap()
    .then((layout) => {
      printed.value = layout;
    })
    // A page in a frame may not ask, and the names of an English keyboard will do.
    .catch(() => undefined);
  return printed;
}

/** What a player calls the key that has a code. */
export function nameKey(code: string, language: Language, printed: Layout): string {
  if (code.startsWith("Numpad"))
    return `Num ${nameKey(code.slice("Numpad".length), language, printed)}`;
  const word = WORDS.get(code);
  if (word) return word[language];
  const spaced = code.replace(/^(Key|Digit)/, "").replace(/(?<=[a-z])(?=[A-Z])/g, " ");
  return printed.get(code)?.toUpperCase() ?? SIGNS.get(code) ?? spaced;
}
