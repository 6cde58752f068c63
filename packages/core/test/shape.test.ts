import { expect, test } from "vitest";
import * as z from "zod/mini";
import { checkShape, INVALID_SETUP } from "../src/engine.js";

test("a list with more faults than a call has arguments is refused", () => {
  const schema = z.object({ tiles: z.optional(z.array(z.object({ id: z.int() }))) });
  const tiles = Array(150_000).fill({});
  expect(() => checkShape(schema, { tiles }, INVALID_SETUP)).toThrow(/too many faults to list/);
});
