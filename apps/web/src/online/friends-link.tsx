import friends from "icon:three-friends";
import type { JSX } from "preact";
import { Icon } from "../shell/icon.js";
import { say } from "../shell/language.js";
import { type Plan, routeOf } from "./plan.js";

/** The name of online play. */
export const WITH_FRIENDS = { en: "Play with friends", es: "Jugar con amigos" } as const;

/** Leads to the form that opens an online table, perhaps with the rules already chosen. */
export function FriendsLink({ plan }: { readonly plan?: Plan }): JSX.Element {
  return (
    <a class="button" href={`#/${plan ? routeOf(plan) : "online"}`}>
      <Icon shape={friends} />
      {say(WITH_FRIENDS)}
    </a>
  );
}
