#!/usr/bin/env node
import { loadMain } from "./load-main.js";

void loadMain()
  .main(process.argv.slice(2))
  .then((exitCode) => {
    process.exitCode = exitCode;
  });
