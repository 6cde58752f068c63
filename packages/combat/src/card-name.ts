import type { Card } from "./character.js";

/** A card's name as the narration gives it. Namesakes are told apart by their places, as in `Ana #4`. */
export function cardName(
  { id, name }: Pick<Card, "id" | "name">,
  cards: readonly Pick<Card, "id" | "name">[],
): string {
  return cards.some((other) => other.id !== id && other.name === name)
    ? `${name} #${id + 1}`
    : name;
}
