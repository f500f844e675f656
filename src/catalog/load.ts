import { AlidadeError } from "../core/errors.js";
import { plural } from "../core/text.js";
import { builtInCatalog } from "./built-in.js";
import type { Catalog } from "./catalog.js";
import type { IsOutside } from "./references.js";

export { builtInCatalog };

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
