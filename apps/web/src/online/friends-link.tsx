import friends from "icon:three-friends";
import { Button } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { type Plan, routeOf } from "./plan.js";

/** The name of online play. */
export const WITH_FRIENDS = { en: "Play with friends", es: "Jugar con amigos" } as const;

/** Leads to the form that opens an online table, perhaps with the rules already chosen. */
export function FriendsLink({ plan }: { readonly plan?: Plan }): JSX.Element {
  return <Button icon={friends} href={`#/${plan ? routeOf(plan) : "online"}`} {...WITH_FRIENDS} />;
}
