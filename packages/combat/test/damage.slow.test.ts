import { damage } from "@tartaria/combat";
import { expect, test } from "vitest";

test("every classic input agrees with exact fractions", () => {
  const upTo = (most: number) => Array.from({ length: most }, (_, index) => index + 1);
  const products = (one: number[], other: number[]) => [
    ...new Set(one.flatMap((a) => other.map((b) => a * b))),
  ];
  const defences = products(upTo(10), upTo(10));
  let checked = 0;
  let wrong = 0;
  for (const [race, percent] of Object.entries({ human: 100n, elf: 105n, orc: 110n })) {
    for (const strength of products(upTo(5), defences)) {
      for (const armor of defences) {
        for (const roll of upTo(100)) {
          const top = BigInt(strength * roll * roll - armor * 10_000) * percent;
          const exact = Math.max(1, Number((2n * top + 5_000_000n) / 10_000_000n));
          const attacker = { race, dexterity: 1, strength, level: 1 };
          if (damage(attacker, { armor, speed: 1 }, roll) !== exact) wrong++;
          checked++;
        }
      }
    }
  }
  expect({ checked, wrong }).toEqual({ checked: 1_134_000, wrong: 0 });
});
