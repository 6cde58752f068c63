// Two kinds of attack. Usage: tartaria adventure play --world my-world --plugin attacks.mjs

/**
 * Jumps to where the hero stood, and hits all round its landing.
 *
 * @type {import("@tartaria/adventure").AttackPlanner}
 */
const pounce = ({ hero }) => ({ leap: hero, blasts: [{ ...hero, radius: 14 }] });

/**
 * Drops `count` rocks at random near the hero, and spits at them meanwhile.
 *
 * @type {import("@tartaria/adventure").AttackPlanner}
 */
const rockfall = ({ attack, hero, random }) => ({
  blasts: Array.from({ length: attack.count ?? 3 }, () => ({
    x: hero.x - 32 + random(65),
    y: hero.y - 32 + random(65),
    radius: 10,
  })),
  shots: [{ towards: hero }],
});

export const adventure = { extensions: { attack: { pounce, rockfall } } };
