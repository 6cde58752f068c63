import type { Random } from "@tartaria/core";

type Holder = Record<string, unknown>;

/** A place in a JSON value. */
interface Slot {
  readonly holder: Holder;
  readonly key: string;
}

// Stands for nesting that JSON.stringify itself could not write.
const DEEP = "deep nesting goes here";
const DEPTH = 20_000;

const NUMBERS = [0, -1, 1, 2, 3, 7, 18, 100, 101, 1000, 1025, 0.5, -0.001, 65_536, 1e6, 2 ** 31];
const HUGE = [2 ** 32, 2 ** 53 - 1, 2 ** 53, -(2 ** 31), 1e21, 1e308, -1e308];
const KEYS = ["__proto__", "constructor", "toString", "valueOf", "length", "then", "0", "", "id"];
const TEXTS = [
  ...KEYS,
  " ",
  "\0",
  "\u001b[2J",
  "\ud800",
  "💥",
  "../x",
  "$&",
  "1",
  "a".repeat(3000),
];
const ODD_VALUES: readonly unknown[] = [
  ...[null, true, false, [], {}, [[]], [null], [{}], DEEP],
  // Nothing can turn these into a number or a text.
  ...[{ toString: 1, valueOf: 1 }, [{ toString: 1, valueOf: 1 }], { length: 2 ** 32 }],
];

/** Changes a JSON text in a few places, and leaves it JSON, so that it gets past the first parser. */
export function mutateJson(value: unknown, changes: number, random: Random): string {
  const root = { value: structuredClone(value) };
  for (let change = 0; change < changes; change++) mutate(root, random);
  const text = JSON.stringify(root.value) ?? "";
  return text.replaceAll(`"${DEEP}"`, () => "[".repeat(DEPTH) + "]".repeat(DEPTH));
}

function mutate(root: Holder, random: Random): void {
  const { holder, key } = pickSlot(root, random);
  const old = holder[key];
  const borrow = (): unknown => {
    const other = pickSlot(root, random);
    return structuredClone(other.holder[other.key]);
  };
  const kind = random.below(12);
  if (kind < 5) put(holder, key, akin(old, borrow, random));
  else if (kind === 5) put(holder, key, borrow());
  else if (kind < 8) put(holder, key, structuredClone(random.pick(ODD_VALUES)));
  else if (kind === 8) put(holder, key, random.pick([...NUMBERS, ...TEXTS]));
  else if (Array.isArray(holder)) {
    const copies = kind === 9 ? 0 : random.pick([2, 2, 2, 3, 30]);
    holder.splice(Number(key), 1, ...Array.from({ length: copies }, () => structuredClone(old)));
  } else {
    if (kind < 11) delete holder[key];
    if (kind > 9) put(holder, random.pick([...KEYS, pickSlot(root, random).key]), old);
  }
}

// A value of the same type has the best chance of being accepted, and so of being played.
function akin(old: unknown, borrow: () => unknown, random: Random): unknown {
  if (typeof old === "boolean") return !old;
  if (Array.isArray(old)) return random.shuffle(old).slice(random.below(2));
  if (random.below(2) === 0) {
    for (let tries = 0; tries < 10; tries++) {
      const other = borrow();
      if (typeof other === typeof old && other !== old) return other;
    }
  }
  if (typeof old !== "number") return random.pick(TEXTS);
  const near = [old + 1, old - 1, -old, 2 * old, random.between(0, 10)];
  return random.pick(random.pick([near, near, NUMBERS, HUGE]));
}

// A walk from the top, so that a map's thousands of tiles are picked no more than its one width.
function pickSlot(root: Holder, random: Random): Slot {
  let slot: Slot = { holder: root, key: "value" };
  for (let depth = 0; ; depth++) {
    const inner = slot.holder[slot.key];
    const keys = typeof inner === "object" && inner !== null ? Object.keys(inner) : [];
    if (keys.length === 0 || random.below(depth === 0 ? 100 : 8) === 0) return slot;
    slot = { holder: inner as Holder, key: random.pick(keys) };
  }
}

// Plain assignment to "__proto__" would make no field.
function put(holder: Holder, key: string, value: unknown): void {
  Object.defineProperty(holder, key, {
    value,
    enumerable: true,
    writable: true,
    configurable: true,
  });
}
