import { availableParallelism, cpus } from "node:os";

/** Prints the machine, and returns the rows that the arguments name, or all of them. A word that is no row's whole name takes all that start with it. */
export function chooseRows<Row extends { readonly name: string }>(rows: readonly Row[]): Row[] {
  const words = process.argv.slice(2);
  const unknown = words.find((word) => !rows.some(({ name }) => name.startsWith(word)));
  if (unknown !== undefined) {
    const names = rows.map(({ name }) => name).join(", ");
    process.stderr.write(`There is no benchmark "${unknown}". These are: ${names}.\n`);
    process.exit(2);
  }
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}`;
  process.stdout.write(`Node ${process.version}, ${machine}\n\n`);
  const takes = (word: string, name: string): boolean =>
    rows.some((row) => row.name === word) ? name === word : name.startsWith(word);
  return rows.filter(({ name }) => words.length === 0 || words.some((word) => takes(word, name)));
}
