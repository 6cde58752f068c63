import type { Random } from "@tartaria/core";

type Mutation = (bytes: Buffer, random: Random) => Buffer;

const TOKENS = [
  ..."{}[]():,;|\"'\\/@#=+-.%_ \t\n\r\0\x1a\x1b\u00a0\u2028\u202e\ufeffñ💥",
  ...["\r\n", '""', "//", "/*", "sep=", "-1", "0", "1e999", "NaN", "null", "99999999999999999999"],
  ...["__proto__", "constructor", '{"checksum":"', "\\u0000", "\\ud800", "break\n", "( 1, 2 )\n"],
  ...[
    "<",
    "/>",
    "<group>",
    "</group>",
    "<!--",
    "<![CDATA[",
    "<!DOCTYPE a [",
    "&amp;",
    "&#0;",
    "&a;",
  ],
].map((token) => Buffer.from(token));

const MUTATIONS: readonly Mutation[] = [
  (bytes, random) => splice(bytes, random, 1, Buffer.of(random.below(256))),
  (bytes, random) => splice(bytes, random, 1, Buffer.of(random.between(32, 126))),
  (bytes, random) => splice(bytes, random, random.below(3), random.pick(TOKENS)),
  (bytes, random) => splice(bytes, random, random.pick([1, 2, 8, 100]), Buffer.alloc(0)),
  (bytes, random) => splice(bytes, random, random.pick([0, 8]), stretch(bytes, random)),
  (bytes, random) => splice(bytes, random, 0, repeat(random.pick(TOKENS), random)),
  (bytes, random) => bytes.subarray(0, random.below(bytes.length + 1)),
  changeNumber,
  changeNumber,
  moveLine,
  moveLine,
];

/** Changes any file in a few places, and now and then saves it in another encoding. */
export function mutateBytes(original: Buffer, changes: number, random: Random): Buffer {
  let bytes = original;
  for (let change = 0; change < changes; change++) bytes = random.pick(MUTATIONS)(bytes, random);
  if (random.below(40) > 0) return bytes;
  const wide = Buffer.from(random.pick(["", "\ufeff"]) + bytes.toString(), "utf16le");
  return random.pick([wide, Buffer.from(wide).swap16(), Buffer.from(bytes.toString(), "latin1")]);
}

function splice(bytes: Buffer, random: Random, removed: number, added: Buffer): Buffer {
  const at = random.below(bytes.length + 1);
  return Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]);
}

function stretch(bytes: Buffer, random: Random): Buffer {
  const from = random.below(bytes.length + 1);
  return bytes.subarray(from, from + random.pick([4, 20, 300]));
}

// Long runs of one token are what makes a careless pattern take quadratic time.
function repeat(token: Buffer, random: Random): Buffer {
  return Buffer.alloc(token.length * random.pick([3, 3, 50, 50, 50, 1000, 1000, 30_000]), token);
}

function changeNumber(bytes: Buffer, random: Random): Buffer {
  const text = bytes.toString("latin1");
  const at = random.below(text.length + 1);
  const number = String(random.pick([random.below(10), random.below(10), random.below(3000)]));
  return Buffer.from(text.slice(0, at) + text.slice(at).replace(/\d+/, number), "latin1");
}

function moveLine(bytes: Buffer, random: Random): Buffer {
  const lines = bytes.toString("latin1").split("\n");
  const taken = lines.splice(random.below(lines.length), 1);
  for (let copies = random.below(3); copies > 0; copies--) {
    lines.splice(random.below(lines.length + 1), 0, ...taken);
  }
  return Buffer.from(lines.join("\n"), "latin1");
}
