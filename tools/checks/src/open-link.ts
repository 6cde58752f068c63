// Only the web app reads links, so this stands in for the command when their limits are tried.
import { readFileSync } from "node:fs";
import { isTartariaError } from "@tartaria/core";
import { parseLink } from "@tartaria/log-store/links";

try {
  parseLink(readFileSync(0, "utf8"));
} catch (error) {
  if (!isTartariaError(error)) throw error;
  process.stderr.write(error.message);
  process.exitCode = 2;
}
