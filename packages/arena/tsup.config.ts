import { library } from "../../tools/config/tsup.library.js";

// The shims give the CommonJS build its own address, beside which it finds the worker.
export default { ...library(["src/index.ts", "src/worker.ts"]), shims: true };
