import type { TestProject } from "vitest/node";

/** Says once, at the end of a run, whether the slow tests were left out of it. */
export default function announce({ config }: TestProject): () => void {
  const leavesOutSlow = config.exclude.some((pattern) => pattern.includes(".slow."));
  return () => {
    if (!leavesOutSlow) return;
    process.stderr.write(
      'The slow tests, among them all those in Firefox and WebKit, are left out. "npm run test:slow" runs them.\n',
    );
  };
}
