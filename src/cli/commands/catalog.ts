import type { Command } from "commander";

export function addCatalogCommands(program: Command): void {
  const catalog = program.command("catalog").description("Validate, verify or import catalogue entries");
  // Each is loaded when it is called, so that ajv and the verifier cost the other commands nothing.
  catalog
    .command("validate [dir]")
    .description("Check a catalogue folder (default: the built-in one). Needs no QGIS")
    .option("--format <form>", "text, or github for CI annotations", "text")
    .option("--strict", "also fail an entry that does not say what it measures, or what each number is")
    .action(async (dir, options, command) => (await import("../catalog/validate.js")).validate(command, dir, options));
  catalog
    .command("verify [targets...]")
    .description(
      "Run examples on real QGIS and hold each entry to what it shows. Targets are ids, prefixes (gdal:), files or a folder",
    )
    .option("--sample <count>", "also a seeded sample of this many entries", Number)
    .option("--seed <text>", "the sample's seed", "1")
    .option("--changed <revision>", "also the entries that differ from this git revision")
    .option("--twins", "run each example on the same ground stored in other ways, and compare the results")
    .option("--form <names>", "with --twins, only these ways, separated by commas")
    .option("--verbose", "also show each example's warnings, or with --twins every difference")
    .action(async (targets, options, command) =>
      (await import("../catalog/verify.js")).verify(command, targets, options),
    );
  catalog
    .command("import <dir>")
    .description("Draft entries for your plugins' algorithms and .model3 models, and write their facts")
    .option("--model <paths...>", ".model3 files or folders of them; they are copied into the catalogue")
    .option("--plugin <folders...>", "plugins to load, besides those that the settings name")
    .option("--provider <ids>", "only these providers, separated by commas; QGIS's own may be among them")
    .action(async (dir, options, command) => (await import("../catalog/import.js")).importFacts(command, dir, options));
}
