/** The library functions that a worker thread can be asked to call, each loaded when first needed. */
export const JOBS = {
  "combat simulate": async () => (await import("./combat/seats.js")).simulateSeated,
  "domino simulate": async () => (await import("@tartaria/domino")).simulate,
  "domino solve": async () => (await import("@tartaria/domino")).solve,
  "domino arena": async () => (await import("@tartaria/domino/bots")).arena,
  "domino review": async () => (await import("@tartaria/domino/bots")).review,
} as const;

/** The name of one of {@link JOBS}. */
export type JobName = keyof typeof JOBS;

/** The function that a job calls. */
export type Job<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
