// Adds class diagrams to each module's page, written from TypeDoc's own reflections.
import { Converter, makeRecursiveVisitor, ReflectionKind } from "typedoc";

/** @typedef {import("typedoc").DeclarationReflection} Declaration */
/** @typedef {import("typedoc").SomeType} Type */
/** @typedef {{ from: Declaration, arrow: string, to: Declaration }} Arrow */

// Past this many members a box stops being a summary; the type's own page has them all.
const MOST_MEMBERS = 12;
// A union of more, such as all events, lists its members in place of drawing them.
const MOST_BRANCHES = 5;
// A module with more would be too small to read, so it gets a diagram around each of its hubs.
const MOST_BOXES = 12;
const HUBS = [
  "Match",
  "Journey",
  "Rules",
  "State",
  "View",
  "World",
  "Content",
  "Dialogue",
  "Parser",
];

/** @param {import("typedoc").Application} app */
export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => {
    for (const module of project.getChildrenByKind(ReflectionKind.Module)) {
      for (const [title, diagram] of drawModule(module)) {
        module.comment?.summary.push(
          { kind: "text", text: `\n\n## ${title}\n\n` },
          { kind: "code", text: `\`\`\`mermaid\n${diagram}\n\`\`\`` },
        );
      }
    }
  });
}

/** @param {Declaration} module */
function drawModule(module) {
  const shapes = module.getChildrenByKind(ReflectionKind.ClassOrInterface);
  const unions = module
    .getChildrenByKind(ReflectionKind.TypeAlias)
    .filter(({ type }) => type?.type === "union" && mentioned([type], shapes).length > 0);
  const boxes = [...shapes, ...unions];
  const arrows = boxes.flatMap((box) => arrowsFrom(box, boxes));
  if (boxes.length <= MOST_BOXES) {
    return boxes.length > 0 ? [["Class diagram", draw(boxes, arrows, boxes)]] : [];
  }
  const hubs = HUBS.flatMap((name) => boxes.filter((box) => box.name === name));
  const drawn = new Set(hubs);
  return hubs.map((hub) => {
    const part = [hub];
    for (const box of part) {
      for (const { from, to } of arrows) {
        if (from !== box || drawn.has(to)) continue;
        drawn.add(to);
        part.push(to);
      }
    }
    return [`Class diagram: ${hub.name}`, draw(part, arrows, boxes)];
  });
}

/**
 * A box that belongs to another diagram shows by its name alone.
 * @param {Declaration[]} part
 * @param {Arrow[]} arrows
 * @param {Declaration[]} boxes
 */
function draw(part, arrows, boxes) {
  const links = arrows
    .filter(({ from }) => part.includes(from))
    .map(({ from, arrow, to }) => `${from.name} ${arrow} ${to.name}`);
  // Boxes with no arrows lie across the direction, and a row of them reads better than a column.
  const direction = 2 * links.length < part.length ? "TB" : "LR";
  const drawn = part.flatMap((box) => drawBox(box, boxes));
  return ["classDiagram", `direction ${direction}`, ...drawn, ...links].join("\n");
}

/**
 * @param {Declaration} box
 * @param {Declaration[]} boxes
 */
function drawBox(box, boxes) {
  const members = [...ownMembers(box), ...listedBranches(box, boxes)].map(({ name, signatures }) =>
    signatures ? `${name}()` : name,
  );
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
function listedBranches(box, boxes) {
  const branches = mentioned([box.type], boxes);
  return branches.length > MOST_BRANCHES ? branches : [];
}

/**
 * @param {Declaration} from
 * @param {Declaration[]} boxes
 * @returns {Arrow[]}
 */
function arrowsFrom(from, boxes) {
  const members = ownMembers(from);
  const signatures = members.flatMap((member) => member.signatures ?? []);
  const held = members.map((member) => member.type ?? member.getSignature?.type);
  const used = signatures.flatMap(({ type, parameters = [] }) => [
    type,
    ...parameters.map((parameter) => parameter.type),
  ]);
  /** @type {[string, (Type | undefined)[]][]} */
  const relations = [
    ["--|>", from.extendedTypes ?? []],
    ["<|..", [from.type]],
    ["-->", held],
    ["..>", used],
  ];
  const linked = new Set([from, ...listedBranches(from, boxes)]);
  return relations.flatMap(([arrow, types]) =>
    mentioned(types, boxes)
      .filter((to) => !linked.has(to) && linked.add(to))
      .map((to) => ({ from, arrow, to })),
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
