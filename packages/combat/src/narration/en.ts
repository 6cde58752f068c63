import type { Phrases } from "./phrases.js";

/** The narration in English. */
export const en: Phrases = {
  title: "THE IRON THRONE",
  opening: (date, seed) =>
    `Two houses claim one seat. Fought on ${date}${seed === undefined ? "" : `, with seed ${seed}`}.`,
  player: (number, name) => `Player ${number} (${name})`,
  life: (birthDate, age) => `born ${birthDate}, age ${age}`,
  pool: "The characters to draft",
  drafter: (player) => `${player} chooses first, by lot.`,
  drafted: (player, card) => `${player} takes ${card}.`,
  dealt: (player, count) => `${player} is dealt ${count} ${count === 1 ? "roll" : "rolls"}.`,
  drew: (player, count) => `${player} now holds ${count} rolls.`,
  picked: (player) => `${player} has chosen a card in secret.`,
  strike: (card, roll, damage) => `${card} attacks with ${roll}, which threatens ${damage} damage.`,
  scratch: [
    (one, other) => `${one} barely grazes ${other}`,
    (one, other) => `${one} only scratches ${other}`,
  ],
  parry: (card, roll, blocked) => `${card} parries with ${roll}, and stops ${blocked} of it.`,
  ability: (card, name, effect) => `${card} uses ${name}, and ${effect}.`,
  round: (number) => `Round ${number}`,
  pairing: [
    (one, other) => `${one} faces ${other}.`,
    (one, other) => `${one} steps onto the sand, where ${other} waits.`,
    (one, other) => `The horn calls ${one} against ${other}.`,
    (one, other) => `${one} and ${other} cross blades.`,
  ],
  starter: {
    lot: (player) => `${player} strikes first, by lot.`,
    lost: (player) => `${player} strikes first, having lost the last round.`,
    alternate: (player) => `${player} strikes first, having gone second in the draw.`,
    draft: (player) => `${player} strikes first, having drafted second.`,
  },
  blow: {
    graze: [
      (one, other) => `${one} barely grazes ${other}`,
      (one, other) => `${one}'s blow skids off ${other}`,
      (one, other) => `${other} parries most of ${one}'s swing`,
      (one, other) => `${one} stumbles and only nicks ${other}`,
      (one, other) => `${other} twists away from ${one}`,
    ],
    hit: [
      (one, other) => `${one} strikes ${other}`,
      (one, other) => `${one} slips past ${other}'s guard`,
      (one, other) => `${one} feints, then cuts ${other}`,
      (one, other) => `${one} catches ${other} on the arm`,
    ],
    heavy: [
      (one, other) => `${one} sends ${other} reeling`,
      (one, other) => `${one} splits ${other}'s shield`,
      (one, other) => `${one} drives ${other} to one knee`,
      (one, other) => `${one} hammers ${other}`,
    ],
    crushing: [
      (one, other) => `${one} falls on ${other} like thunder`,
      (one, other) => `${one} hurls ${other} across the hall`,
      (one, other) => `${one} shatters ${other}'s armor`,
    ],
  },
  wound: (damage, defender, health) => `${damage} damage; ${defender} has ${health} health left.`,
  critical: "critical hit",
  dodge: [
    (one, other) => `${other} dodges ${one}'s blow.`,
    (one, other) => `${one} cuts only air: ${other} has dodged.`,
    (one, other) => `${other} ducks, and dodges ${one}.`,
  ],
  counter: [
    (one, other) => `${one} strikes back at ${other}`,
    (one, other) => `${one} punishes ${other}'s slip`,
  ],
  heal: (card, amount, health, trait) =>
    `${card} regains ${amount} health, to ${health} (${trait}).`,
  death: [
    (card) => `${card} falls, and does not rise.`,
    (card) => `${card} dies with a weapon in hand.`,
    (card) => `The hall goes quiet: ${card} is dead.`,
    (card) => `${card} dies within sight of the throne.`,
  ],
  reward: {
    health: (card, amount, value) =>
      `${card} wins the round and gains ${amount} health, to ${value}.`,
    level: (card, amount, value) =>
      `${card} wins the round and rises by ${amount}, to level ${value}.`,
  },
  drawn: [
    (one, other) => `A draw: ${one} and ${other} are both still standing.`,
    (one, other) => `A draw: ${one} and ${other} lower their arms, spent.`,
    (one, other) => `A draw: the horn parts ${one} and ${other}.`,
  ],
  throne: (player) => `${player} takes the Iron Throne!`,
  honours: (rounds) =>
    `Honor to those who won it, in ${rounds} ${rounds === 1 ? "round" : "rounds"}:`,
  alive: "alive",
  dead: "dead",
};
