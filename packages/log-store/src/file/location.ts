import { resolve } from "node:path";
// Later majors are ES modules alone, which the CommonJS build cannot load.
import envPaths from "env-paths";

/** `logs.jsonl` in `TARTARIA_HOME` if that is set, or else in the platform's per-user data folder. */
export function defaultLogPath(): string {
  const folder = process.env.TARTARIA_HOME || envPaths("tartaria", { suffix: "" }).data;
  return resolve(folder, "logs.jsonl");
}
