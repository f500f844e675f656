import { AlidadeError } from "../core/errors.js";
import { plural } from "../core/text.js";
import { Catalog } from "./catalog.js";
import type { Entry } from "./entry.js";
import type { FactsFile } from "./facts.js";
import { BUILT_IN_CATALOG, catalogFiles, isFactsFile, parseCatalogText, readCatalogText } from "./files.js";
import type { IsOutside } from "./references.js";

let builtIn: Catalog | undefined;

/** The catalogue that ships with the package. CI validates it, so start-up need not. */
export function builtInCatalog(): Catalog {
  if (builtIn) return builtIn;
  const files = catalogFiles(BUILT_IN_CATALOG);
  const read = (file: string): unknown => parseCatalogText(file, readCatalogText(file));
  builtIn = new Catalog(
    files.filter((file) => !isFactsFile(file)).flatMap((file) => (read(file) as { entries: Entry[] }).entries),
    files.filter(isFactsFile).flatMap((file) => (read(file) as FactsFile).algorithms),
  );
  return builtIn;
}

/** The built-in catalogue and the user's folders, each of which must be valid. */
export async function loadCatalog(folders: readonly string[] = [], isOutside?: IsOutside): Promise<Catalog> {
  let catalog = builtInCatalog();
  for (const folder of folders) {
    const { formatProblem, readCatalog } = await import("./read.js");
    const { problems, catalog: merged } = readCatalog(folder, catalog, isOutside);
    if (problems.length > 0) {
      const first = problems.slice(0, 5).map(formatProblem).join("\n");
      const message = `The catalogue ${folder} has ${plural(problems.length, "problem")}:\n${first}`;
      throw new AlidadeError("CATALOG_INVALID", message, { problems });
    }
    catalog = merged;
  }
  return catalog;
}
