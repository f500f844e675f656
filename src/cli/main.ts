#!/usr/bin/env node
import { CommanderError } from "commander";
import { asAlidadeError } from "../core/errors.js";
import { createProgram } from "./program.js";
import { printError, UsageError } from "./terminal.js";

// A reader that has had enough, such as head, is not a failure.
process.stdout.on("error", () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    printError(asAlidadeError(error), process.argv.includes("--json"));
    process.exitCode = error instanceof UsageError ? 2 : 1;
  }
}
