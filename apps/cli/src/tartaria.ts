#!/usr/bin/env node
import { loadBundle } from "./load-bundle.js";

void loadBundle<typeof import("./main.js")>("main")
  .exports.main(process.argv.slice(2))
  .then((exitCode) => {
    process.exitCode = exitCode;
  });
