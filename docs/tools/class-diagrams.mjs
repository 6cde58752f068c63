// Adds a class diagram to each module's page, written from TypeDoc's own reflections.
import { Converter, makeRecursiveVisitor, ReflectionKind } from "typedoc";

/** @typedef {import("typedoc").DeclarationReflection} Declaration */
/** @typedef {import("typedoc").SomeType} Type */

// Past this many members a box stops being a summary; the type's own page has them all.
const MOST_MEMBERS = 9;

/** @param {import("typedoc").Application} app */
export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => {
    for (const module of project.getChildrenByKind(ReflectionKind.Module)) {
      const diagram = draw(module);
      if (!diagram) continue;
      module.comment?.summary.push(
        { kind: "text", text: "\n\n## Class diagram\n\n" },
        { kind: "code", text: `\`\`\`mermaid\n${diagram}\n\`\`\`` },
      );
    }
  });
}

/** @param {Declaration} module */
function draw(module) {
  const shapes = module.getChildrenByKind(ReflectionKind.ClassOrInterface);
  const unions = module
    .getChildrenByKind(ReflectionKind.TypeAlias)
    .filter(({ type }) => type?.type === "union" && mentioned([type], shapes).length > 0);
  const boxes = [...shapes, ...unions];
  if (boxes.length === 0) return undefined;
  const lines = boxes.flatMap((box) => [...drawBox(box), ...drawArrows(box, boxes)]);
  return ["classDiagram", "direction LR", ...lines].join("\n");
}

/** @param {Declaration} box */
function drawBox(box) {
  const members = ownMembers(box).map(({ name, signatures }) => (signatures ? `${name}()` : name));
  const shown =
    members.length > MOST_MEMBERS ? [...members.slice(0, MOST_MEMBERS - 1), "…"] : members;
  const isClass = box.kindOf(ReflectionKind.Class);
  const label = box.kindOf(ReflectionKind.TypeAlias) ? ["<<union>>"] : isClass ? ["<<class>>"] : [];
  return [`class ${box.name} {`, ...label, ...shown, "}"];
}

/**
 * @param {Declaration} box
 * @param {Declaration[]} boxes
 */
function drawArrows(box, boxes) {
  const members = ownMembers(box);
  const signatures = members.flatMap((member) => member.signatures ?? []);
  const held = members.map((member) => member.type);
  const used = signatures.flatMap(({ type, parameters = [] }) => [
    type,
    ...parameters.map((parameter) => parameter.type),
  ]);
  /** @type {[string, (Type | undefined)[]][]} */
  const relations = [
    ["--|>", box.extendedTypes ?? []],
    ["<|..", [box.type]],
    ["-->", held],
    ["..>", used],
  ];
  const linked = new Set([box]);
  return relations.flatMap(([arrow, types]) =>
    mentioned(types, boxes)
      .filter((other) => !linked.has(other) && linked.add(other))
      .map((other) => `${box.name} ${arrow} ${other.name}`),
  );
}

/** @param {Declaration} box */
function ownMembers(box) {
  return (box.children ?? []).filter(
    (member) => !member.inheritedFrom && !member.kindOf(ReflectionKind.Constructor),
  );
}

/**
 * @param {(Type | undefined)[]} types
 * @param {Declaration[]} among
 */
function mentioned(types, among) {
  const found = new Set();
  const visitor = makeRecursiveVisitor({
    reference: ({ reflection }) => void found.add(reflection),
  });
  for (const type of types) type?.visit(visitor);
  return among.filter((box) => found.has(box));
}
