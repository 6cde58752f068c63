// Most of a turn's line has been sent before: the rules, and in dominoes every event of the hand so far.
// The engines never change those, so each is turned into JSON once.

/** The fields of a view that stay the same object, and those that are lists of such objects. */
const LASTING = ["rules"];
const LISTS_OF_LASTING = ["table", "history"];

const written = new WeakMap<object, string>();

/** The `turn` message of the bot protocol, with its line break. */
export function turnLine(id: number, view: object, legal: readonly unknown[], ms: number): string {
  const rest: Record<string, unknown> = { ...view };
  let known = "";
  for (const field of LASTING) {
    known += `,"${field}":${remembered(rest[field] as object)}`;
    rest[field] = undefined;
  }
  for (const field of LISTS_OF_LASTING) {
    const list = rest[field];
    if (!Array.isArray(list)) continue;
    known += `,"${field}":[${list.map(remembered).join()}]`;
    rest[field] = undefined;
  }
  const whole = `${JSON.stringify(rest).slice(0, -1)}${known}}`;
  return `{"type":"turn","id":${id},"view":${whole},"legal":${JSON.stringify(legal)},"ms":${ms}}\n`;
}

function remembered(value: object): string {
  let json = written.get(value);
  if (json === undefined) {
    json = JSON.stringify(value);
    written.set(value, json);
  }
  return json;
}
