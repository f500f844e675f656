import type { Catalog } from "../catalog/catalog.js";
import type { Warning } from "../core/errors.js";
import { listSome } from "../core/text.js";
import { analysisNeeds, findAnalysis, GET_ANALYSIS } from "../worker/analysis.js";
import { findQgis } from "../worker/locate.js";

/** Says which of these operations wait for the analysis libraries, and how to get them. */
export function setupWarnings(catalog: Catalog, found: readonly { id: string }[] = []): Warning[] {
  const waiting = found.map(({ id }) => id).filter((id) => analysisNeeds(catalog.find(id)?.rules?.needs).length > 0);
  if (waiting.length === 0 || findAnalysis(findQgis())) return [];
  const message = `The analysis libraries are not installed, so ${listSome(waiting)} cannot run yet. ${GET_ANALYSIS}`;
  return [{ code: "NEEDS_SETUP", message }];
}
