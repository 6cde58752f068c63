// Lists what the API reports export, so that a release's list can be looked for in today's.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

const REPORT_ENDING = ".api.md";

/**
 * A line for each entry point, export and member in a folder of API reports, in order:
 *
 * | line                        | stands for                            |
 * | --------------------------- | ------------------------------------- |
 * | `core`                      | the entry point of `core.api.md`      |
 * | `core type Random`          | an interface, a type alias or a class |
 * | `core type Random.below`    | one of its members                    |
 * | `core value Random`         | a function, a constant or a class     |
 * | `core value Random.series`  | a static member, or a constant's key  |
 *
 * The compiler resolves the members, so an interface has those that it inherits.
 */
export function listExports(folder: string): string[] {
  const entryPoints = readdirSync(folder)
    .filter((file) => file.endsWith(REPORT_ENDING))
    .map((file) => file.slice(0, -REPORT_ENDING.length));
  const program = compileReports(folder, entryPoints);
  const checker = program.getTypeChecker();
  const lines = entryPoints.flatMap((entryPoint) => {
    const source = program.getSourceFile(sourcePath(entryPoint));
    const module = source && checker.getSymbolAtLocation(source);
    const exported = module ? checker.getExportsOfModule(module) : [];
    const parts = exported.flatMap((symbol) => describeExport(program, symbol));
    return [entryPoint, ...parts.map((part) => `${entryPoint} ${part}`)];
  });
  return lines.sort();
}

/** The lines of a release's list that a folder of API reports no longer has. */
export function findLostExports(released: readonly string[], folder: string): string[] {
  const present = new Set(listExports(folder));
  return released.filter((line) => !present.has(line));
}

/** The entry points, and those exports and members whose every name is among the `shown`. */
export function keepShown(lines: readonly string[], shown: ReadonlySet<string>): string[] {
  return lines.filter((line) => {
    const [, , path] = line.split(" ");
    return path === undefined || path.split(".").every((name) => shown.has(name));
  });
}

/** Where the compiler is told that a report's code lies. There is no such file. */
function sourcePath(entryPoint: string): string {
  return `/reports/${entryPoint}.ts`;
}

function compileReports(folder: string, entryPoints: readonly string[]): ts.Program {
  const sources = new Map<string, string>();
  const paths: Record<string, string[]> = {};
  for (const entryPoint of entryPoints) {
    const report = readFileSync(join(folder, entryPoint + REPORT_ENDING), "utf8");
    const code = report.slice(report.indexOf("```ts") + "```ts".length, report.lastIndexOf("```"));
    sources.set(sourcePath(entryPoint), code);
    paths[`@tartaria/${entryPoint}`] = [sourcePath(entryPoint)];
  }
  // The oldest library has Pick, Omit and Record, and is the quickest to read. Elements need the DOM's.
  const options: ts.CompilerOptions = {
    lib: ["lib.es5.d.ts", "lib.dom.d.ts"],
    types: [],
    strict: true,
    paths,
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => sources.get(path) ?? ts.sys.readFile(path);
  host.fileExists = (path) => sources.has(path) || ts.sys.fileExists(path);
  host.directoryExists = undefined;
  return ts.createProgram([...sources.keys()], options, host);
}

function describeExport(program: ts.Program, exported: ts.Symbol): string[] {
  const checker = program.getTypeChecker();
  const isAlias = exported.flags & ts.SymbolFlags.Alias;
  const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
  const lines: string[] = [];
  const add = (meaning: "type" | "value", type: ts.Type): void => {
    const name = `${meaning} ${exported.name}`;
    lines.push(name, ...listMembers(program, type).map((member) => `${name}.${member}`));
  };
  if (symbol.flags & ts.SymbolFlags.Type) add("type", checker.getDeclaredTypeOfSymbol(symbol));
  if (symbol.flags & ts.SymbolFlags.Value) add("value", checker.getTypeOfSymbol(symbol));
  return lines;
}

/** A type's members, but for those that JavaScript itself gives it, such as an array's `length`. */
function listMembers(program: ts.Program, type: ts.Type): string[] {
  const checker = program.getTypeChecker();
  if (checker.isArrayLikeType(type)) return [];
  const isBuiltIn = ({ name, declarations = [] }: ts.Symbol): boolean =>
    name === "prototype" ||
    declarations.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));
  return checker
    .getPropertiesOfType(type)
    .filter((member) => !isBuiltIn(member))
    .map((member) => checker.symbolToString(member));
}
