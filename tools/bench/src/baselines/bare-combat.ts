import { Dice } from "./dice.js";

/** Classic matches between new characters, in typed arrays. Returns the attacks made. */
export function bareCombat(matches: number): number {
  const dice = new Dice();
  const health = new Int32Array(6);
  const power = new Int32Array(6);
  const defence = new Int32Array(6);
  const factor = new Int32Array(6);
  const living = new Int32Array(6);
  const left = new Int32Array(2);
  let attacks = 0;
  for (let match = 0; match < matches; match++) {
    for (let card = 0; card < 6; card++) {
      health[card] = 100;
      power[card] = (3 + dice.below(3)) * (6 + dice.below(5)) * (6 + dice.below(5));
      defence[card] = (1 + dice.below(10)) * (1 + dice.below(6)) * 10_000;
      factor[card] = 100 + 5 * dice.below(3);
      living[card] = card;
    }
    left[0] = 3;
    left[1] = 3;
    for (let starter = dice.below(2); left[0] !== 0 && left[1] !== 0; ) {
      let striking = 3 * starter + dice.below(left[starter] ?? 0);
      let struck = 3 - 3 * starter + dice.below(left[1 - starter] ?? 0);
      starter ^= 1;
      for (let blow = 0; blow < 14; blow++) {
        const attacker = living[striking] ?? 0;
        const defender = living[struck] ?? 0;
        const roll = 1 + dice.below(100);
        const raw =
          ((power[attacker] ?? 0) * roll * roll - (defence[defender] ?? 0)) *
          (factor[attacker] ?? 0);
        const after = (health[defender] ?? 0) - Math.max(1, ((raw + 2_500_000) / 5_000_000) | 0);
        health[defender] = after;
        attacks++;
        if (after <= 0) {
          health[attacker] = (health[attacker] ?? 0) + 10;
          starter = struck < 3 ? 0 : 1;
          left[starter] = (left[starter] ?? 0) - 1;
          living[struck] = living[3 * starter + (left[starter] ?? 0)] ?? 0;
          break;
        }
        const next = struck;
        struck = striking;
        striking = next;
      }
    }
  }
  return attacks;
}
