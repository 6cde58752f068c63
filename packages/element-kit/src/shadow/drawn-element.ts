import { isObject, type Localized, listOf } from "@tartaria/core";
import { badOption } from "@tartaria/core/engine";
import type { ComponentChildren } from "preact";
import { reflectAttributes, takeEarlyProperties, writeAttribute } from "../attributes.js";
import { BaseElement, Shadow } from "./shadow.js";

/** Returns what to keep of a property's value, or throws `invalid-option`. */
type Check = (value: unknown, name: string) => unknown;

/** What an element is made of, if all that it does is draw its properties. */
interface Drawing<Properties> {
  readonly css: string;
  /** Each property, with its check. A likely mistake is so refused where it is made, and not when it is drawn. */
  readonly properties: Readonly<Record<Exclude<keyof Properties, "fullpage">, Check>>;
  /** Those that are also attributes. */
  readonly attributes?: readonly (keyof Properties & string)[];
  /** @param sets - How many times each property has been set, even to the value that it had. */
  draw(
    given: Properties,
    element: HTMLElement & Properties,
    sets: ReadonlyMap<keyof Properties, number>,
  ): ComponentChildren;
}

/** The class of an element that is drawn again whenever a property is set. It also has the flag `fullpage`. */
export function drawnElement<Properties extends object>(
  drawing: Drawing<Properties>,
): new () => HTMLElement & Properties {
  const checks = new Map<string, Check>(Object.entries(drawing.properties));
  const attributes: readonly string[] = drawing.attributes ?? [];
  class Drawn extends BaseElement {
    static readonly observedAttributes = attributes;
    readonly #given: Record<string, unknown> = {};
    readonly #sets = new Map<string, number>();
    readonly #shadow = new Shadow(this, drawing.css, () =>
      drawing.draw(
        { ...this.#given } as Properties,
        this as HTMLElement as HTMLElement & Properties,
        this.#sets as Map<keyof Properties & string, number>,
      ),
    );

    static {
      reflectAttributes(Drawn.prototype, { flags: ["fullpage"] });
      for (const name of checks.keys()) {
        Object.defineProperty(Drawn.prototype, name, {
          get(this: Drawn) {
            return this.#given[name];
          },
          set(this: Drawn, value: unknown) {
            this.#set(name, value);
            if (attributes.includes(name)) writeAttribute(this, name, value);
          },
        });
      }
    }

    connectedCallback(): void {
      this.#shadow.connect();
      takeEarlyProperties(this, [...checks.keys(), "fullpage"]);
    }

    disconnectedCallback(): void {
      this.#shadow.disconnect();
    }

    attributeChangedCallback(name: string, _: unknown, text: string | null): void {
      this.#set(name, text);
    }

    #set(name: string, value: unknown): void {
      // Frameworks clear a property with null or with an empty string.
      const isClear = value === undefined || value === null || value === "";
      this.#given[name] = isClear ? undefined : checks.get(name)?.(value, name);
      this.#sets.set(name, (this.#sets.get(name) ?? 0) + 1);
      this.#shadow.update();
    }
  }
  return Drawn as new () => HTMLElement as new () => HTMLElement & Properties;
}

function expecting(allowed: Localized, holds: (value: unknown) => boolean): Check {
  return (value, name) => {
    if (holds(value)) return value;
    throw badOption(name, allowed, value);
  };
}

const aSeat = expecting(
  { en: "a seat's number, from 0", es: "un número de asiento, desde 0" },
  (value) => /^\d+$/.test(String(value)),
);

/** The checks that a {@link drawnElement} can have for a property. */
export const takes = {
  anything: (value: unknown): unknown => value,
  list: expecting({ en: "a list", es: "una lista" }, Array.isArray),
  seat: (value: unknown, name: string): number => Number(aSeat(value, name)),
  oneOf: (...words: readonly string[]): Check =>
    expecting({ en: listOf(words, "en", "or"), es: listOf(words, "es", "or") }, (value) =>
      words.some((word) => word === value),
    ),
  /** An object that has a list under some key. */
  objectWith: (key: string, allowed: Localized): Check =>
    expecting(allowed, (value) => isObject(value) && Array.isArray(value[key])),
  /** A game's table, which has a list under some key. */
  tableState: (key: string): Check =>
    takes.objectWith(key, { en: "what foldEvents returns", es: "lo que devuelve foldEvents" }),
} as const;
