/** Whether a value is what JSON calls an object: not null, and not an array. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The fields of a value that may be anything. What is no object has none. */
export function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return isObject(value) ? value : {};
}

/** The item at an index that must exist. A missing one is a bug, and throws a `RangeError`. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

/** Freezes a JSON value and all within it, so that games can share it safely. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    for (const part of Object.values(value)) deepFreeze(part);
    Object.freeze(value);
  }
  return value;
}

/**
 * Whether two JSON values are equal, but for fields, at any depth, that only one of them has. It
 * goes no deeper than `trusted` does.
 */
export function agreeOnSharedFields(trusted: unknown, other: unknown): boolean {
  if (Array.isArray(trusted)) {
    if (!Array.isArray(other) || other.length !== trusted.length) return false;
    return trusted.every((item, index) => agreeOnSharedFields(item, other[index]));
  }
  if (!isObject(trusted) || !isObject(other)) return trusted === other;
  return Object.keys(trusted).every(
    (key) => other[key] === undefined || agreeOnSharedFields(trusted[key], other[key]),
  );
}

/** `Math.max` for whole numbers below 2³⁰, with no branch for a hot loop to mispredict. */
export function greater(one: number, other: number): number {
  const rise = (other - one) | 0;
  return one + (rise & ~(rise >> 31));
}
