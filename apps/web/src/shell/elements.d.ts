// Lets JSX have each of Tartaria's custom elements, with its properties and a listener for any event.
import type { ComponentChildren, Ref } from "preact";

type Listeners = {
  [Type in keyof HTMLElementEventMap as `on${Type}`]?: (event: HTMLElementEventMap[Type]) => void;
};

type Elements = {
  [Tag in keyof HTMLElementTagNameMap & `tartaria-${string}`]: Listeners &
    Partial<Omit<HTMLElementTagNameMap[Tag], keyof HTMLElement>> & {
      ref?: Ref<HTMLElementTagNameMap[Tag]>;
      children?: ComponentChildren;
    };
};

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
