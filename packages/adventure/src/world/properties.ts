import { whole } from "@tartaria/core/engine";
import * as z from "zod/mini";
import { idSchema } from "./schema.js";

/** The custom properties that an object may have. */
export interface ThingProperties {
  /** It is there only while this flag is set. */
  readonly if?: string;
  /** It is there only until this flag is set. */
  readonly unless?: string;
  /** An exit's spot, as `MAP/NAME`. */
  readonly to?: string;
  /** The dialogue of a prop or a person, or that entering a zone opens. */
  readonly talk?: string;
  /** The dialogue that an arrow in a prop opens. */
  readonly shot?: string;
  /** Who a person is, if not their object's name. */
  readonly person?: string;
  /** Whether a person can also be talked to across one tile of wall, such as a shop's counter. */
  readonly counter?: boolean;
  /** What a chest or a bush holds. A chest without it is magic. */
  readonly loot?: string;
  /** An enemy's kind, or the one that nests in a bush. */
  readonly enemy?: string;
  /** Whether an enemy lies in ambush. */
  readonly hidden?: boolean;
  /** What can be caught near a fish. */
  readonly pond?: string;
  /** A zone's name is the text `zone.TITLE`. */
  readonly title?: string;
  /** Whether a zone is dark. */
  readonly dark?: boolean;
  /** The spot to wake at after a fall, once this zone has been entered. */
  readonly refuge?: string;
  /** Makes a prop a switch, which an arrow or a hand turns on for this many ticks. */
  readonly stays?: number;
  /** The radius of a prop's light, in px. A switch shines only while it is on. */
  readonly shines?: number;
  /**
   * The flag of a group of switches or enemies on one map. It is set once all of those switches are on
   * together, and all of those enemies have been slain in one visit.
   */
  readonly sets?: string;
  /** Makes a zone a trap, which strikes once in this many ticks. */
  readonly strikes?: number;
  /** The ticks by which a trap strikes later than others. */
  readonly lags?: number;
}

type PropertyType = "id" | "spot" | "yes" | "ticks" | "span" | "period" | "px";

const PROPERTY_TYPES: Readonly<Record<keyof ThingProperties, PropertyType>> = {
  if: "id",
  unless: "id",
  talk: "id",
  shot: "id",
  person: "id",
  loot: "id",
  enemy: "id",
  pond: "id",
  title: "id",
  to: "spot",
  refuge: "spot",
  counter: "yes",
  hidden: "yes",
  dark: "yes",
  sets: "id",
  stays: "span",
  lags: "ticks",
  strikes: "period",
  shines: "px",
};

/** The names of {@link ThingProperties}. */
export const PROPERTY_NAMES = Object.keys(PROPERTY_TYPES) as readonly (keyof ThingProperties)[];

/** The same properties, with each that is absent as undefined. */
export function withEveryProperty(properties: ThingProperties): ThingProperties {
  return Object.fromEntries(PROPERTY_NAMES.map((name) => [name, properties[name]]));
}

/** Whether a name is one of {@link ThingProperties}. */
export function isThingProperty(name: string): boolean {
  return Object.hasOwn(PROPERTY_TYPES, name);
}

/** Checks the properties of an object. */
export function propertySchema(): z.ZodMiniType<ThingProperties> {
  const types = {
    id: idSchema(),
    spot: z.string(),
    yes: z.boolean(),
    ticks: whole(0, 6000),
    span: whole(1, 6000),
    // Any shorter, and a trap would leave no time between one blow and the warning of the next.
    period: whole(90, 6000),
    px: whole(1, 400),
  };
  const fields = Object.entries(PROPERTY_TYPES).map(([name, type]) => [
    name,
    z.optional(types[type]),
  ]);
  return z.strictObject(Object.fromEntries(fields)) as z.ZodMiniType<ThingProperties>;
}
