import type { JSX } from "preact";
import { say } from "../shell/language.js";

/** `#/adventure`. */
export default function AdventurePage(): JSX.Element {
  return <h1>{say({ en: "Max's journey", es: "El viaje de Max" })}</h1>;
}
