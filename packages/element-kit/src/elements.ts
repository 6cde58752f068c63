import { type Language, pickLanguage } from "@tartaria/core";

const sheets = new Map<string, CSSStyleSheet>();

/** Registers an element. It does nothing on a server, or if the page has loaded another copy. */
export function defineElement(name: string, element: CustomElementConstructor): void {
  if (typeof customElements === "undefined" || customElements.get(name)) return;
  customElements.define(name, element);
}

/** Sets again the properties that a page set before an element was defined, which hide its class's own. */
export function takeEarlyProperties(element: Element, names: readonly string[]): void {
  for (const name of names.filter((one) => Object.hasOwn(element, one))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}

/** Styles a shadow root. Unlike a `<style>`, this passes any content security policy. */
export function adoptStyles(root: ShadowRoot, css: string): void {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  root.adoptedStyleSheets = [sheet];
}

/** Tells the page something, with an event that bubbles out of any shadow root. */
export function emit(element: Element, type: string, detail: unknown): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** The element that has the focus, however deep in shadow roots it is. */
export function focusedElement(): Element | null {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

/** Reports the language of the nearest `lang`, or else the browser's: now, and at each change. */
export function followLanguage(
  element: Element,
  hear: (language: Language) => void,
  signal: AbortSignal,
): void {
  const report = (): void => hear(pickLanguage(nearestLang(element) ?? navigator.language));
  const observer = new MutationObserver(report);
  for (const watched of [document, element.getRootNode()]) {
    observer.observe(watched, { attributeFilter: ["lang"], subtree: true });
  }
  signal.addEventListener("abort", () => observer.disconnect());
  report();
}

function nearestLang(element: Element): string | undefined {
  const root = element.getRootNode();
  const own = element.closest("[lang]")?.getAttribute("lang");
  return own || (root instanceof ShadowRoot ? nearestLang(root.host) : undefined);
}
