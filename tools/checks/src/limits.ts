// `npm run limits`: times the refusal of input past each limit. It exits 1 if one takes a second.
import { EXCESSES } from "./limits/cases.js";
import { feed } from "./limits/refuse.js";
import { say } from "./places.js";

for (const excess of EXCESSES) {
  const { status, stderr, seconds } = feed(excess);
  const refused = status === 2 && excess.refusal.test(stderr);
  const verdict = refused
    ? seconds < 1
      ? "refused"
      : "SLOW"
    : `FAILED: ${status} ${stderr.slice(0, 400)}`;
  say(`${excess.name.padEnd(40)} ${seconds.toFixed(2)} s  ${verdict}`);
  if (verdict !== "refused") process.exitCode = 1;
}
