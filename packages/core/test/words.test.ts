import { listOf, plural } from "@tartaria/core";
import { expect, test } from "vitest";

test.each(["en", "es"] as const)("in %s, only a count of one takes the singular", (language) => {
  const forms = [0, 1, 2, 21, 1.5, 1_000_000].map((count) =>
    plural(count, language, { one: "one", other: "other" }),
  );
  expect(forms).toEqual(["other", "one", "other", "other", "other", "other"]);
});

test("a list is joined as its language joins it", () => {
  expect(listOf([], "en")).toBe("");
  expect(listOf(["Ana"], "en")).toBe("Ana");
  expect(listOf(["Ana", "Luis", "Max"], "en")).toBe("Ana, Luis and Max");
  expect(listOf(["Ana", "Luis", "Max"], "en", "or")).toBe("Ana, Luis or Max");
  expect(listOf(["Ana", "Luis", "Max"], "es")).toBe("Ana, Luis y Max");
  expect(listOf(["Ana", "Inés"], "es")).toBe("Ana e Inés");
  expect(listOf(["siete", "ocho"], "es", "or")).toBe("siete u ocho");
});
