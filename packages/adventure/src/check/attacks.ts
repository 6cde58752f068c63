import { expected } from "@tartaria/core";
import { oneOf } from "@tartaria/core/engine";
import { ATTACK_KINDS } from "../world/enemy-kind.js";
import type { World } from "../world/world.js";
import { type Finding, finding } from "./scripts.js";

/** Every attack whose kind is neither built in nor among the world's extensions. */
export function findUnknownAttacks(world: World): Finding[] {
  const known = [...ATTACK_KINDS, ...world.planners.keys()];
  return Object.entries(world.content.enemies).flatMap(([id, { phases }]) =>
    phases.flatMap(({ attacks }, phase) =>
      attacks.flatMap(({ kind }, index) => {
        if (known.includes(kind)) return [];
        const place = `enemies.${id}.phases[${phase}].attacks[${index}].kind`;
        const unknown = finding(world, "dangling", place, expected(oneOf(known), kind));
        return { ...unknown, extension: `attack.${kind}` };
      }),
    ),
  );
}
