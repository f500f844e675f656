import type { Catalog } from "../../catalog/catalog.js";
import { CONVERSIONS } from "../../catalog/conversions.js";
import { type DataKind, type Facets, kindsAgree } from "../../core/facets.js";
import type { NearMiss } from "../schema.js";
import { resultKinds } from "./fit.js";
import { inputsMatch } from "./inputs.js";
import type { Match } from "./narrowing.js";

/** One conversion, of a dataset in hand or of the result, that would let an excluded entry do the job. */
export function bridgeFor({ lead, excludedBy }: Match, declared: Facets, catalog: Catalog): NearMiss["bridge"] {
  const { inputs: held = [], produces = "" } = declared;
  const convertsResult = (from: DataKind, to: DataKind): boolean =>
    kindsAgree(to, produces) && (resultKinds(lead.facets, held)[0] ?? []).some((kind) => kindsAgree(kind, from));
  const convertsInput = (from: DataKind, to: DataKind): boolean =>
    held.some((kind, at) => kindsAgree(kind, from) && inputsMatch(held.with(at, to), lead.facets.inputs ?? []));
  if (excludedBy !== "inputs" && excludedBy !== "produces") return undefined;
  const closesGap = excludedBy === "inputs" ? convertsInput : convertsResult;
  const found = CONVERSIONS.find(([from, to, id]) => id !== lead.id && catalog.find(id) && closesGap(from, to));
  if (!found) return undefined;
  const [from, to, operation] = found;
  return { operation, when: excludedBy === "inputs" ? "before" : "after", converts: `${from} to ${to}` };
}
