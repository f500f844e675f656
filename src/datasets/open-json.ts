import { readFileSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import iconv from "iconv-lite";
import type { DatasetRef } from "../arguments/dataset-ref.js";
import { AlidadeError, quoted } from "../core/errors.js";
import type { DatasetFacts } from "../worker/file-methods.js";
import type { Bench } from "./dataset.js";
import { encodingOfFile } from "./encoding.js";
import { readHead } from "./indirect.js";
import type { Parsed } from "./open-table.js";

const EDGE_BYTES = 256;
const MOST_EDITED_BYTES = 5e6;
/** A file is mended as one string, and a string has a greatest length. */
const MOST_MENDED_MB = 500;

/** JSON without what surrounds it when it is pasted or saved from a script: a fence, `var x =`, a closing mark. */
function bareJson(text: string): string {
  // What is cut holds no quote or bracket, so a file that was cut short still fails to parse.
  const json = text.replace(/^[^{["<]*/, "");
  const end = Math.max(json.lastIndexOf("}"), json.lastIndexOf("]")) + 1;
  const bare = /[{["]/.test(json.slice(end)) ? json : json.slice(0, end);
  return bare.startsWith("[") && /"type"\s*:\s*"Feature"/.test(bare)
    ? `{"type": "FeatureCollection", "features": ${bare}}`
    : bare;
}

/** The file itself if GDAL can read it as it is; otherwise a copy in UTF-8 that holds only its JSON. */
export async function plainJson(bench: Bench, path: string, ref: DatasetRef): Promise<Parsed & { mended?: true }> {
  const { encoding, findings } = await bench.qgis.kept(["encoding", { path }, ref.path, ref.encoding], () =>
    encodingOfFile(path, ref.path, ref.encoding),
  );
  const { size } = statSync(path);
  const [head, tail] = [0, Math.max(0, size - EDGE_BYTES)].map((from) => readHead(path, EDGE_BYTES, from).toString());
  const starts = head?.replace("\x1e", "").trimStart().startsWith("{");
  if (encoding === "utf-8" && starts && tail?.trimEnd().endsWith("}")) return { path, findings };
  if (size > MOST_MENDED_MB * 1e6) {
    const problem = `${ref.path} is not plain UTF-8 JSON, and is too large to mend. Save it as UTF-8, or as GeoPackage.`;
    throw new AlidadeError("UNREADABLE_DATASET", problem);
  }
  const copy = bench.scratch.file(basename(path));
  writeFileSync(copy, bareJson(iconv.decode(readFileSync(path), encoding)));
  return { path: copy, findings, mended: true };
}

/** GDAL passes in silence over a feature whose type is mistyped, as happens in files small enough to edit. */
export function refuseUnreadFeatures(path: string, label: string, facts: DatasetFacts): void {
  if (facts.type !== "vector" || facts.driver !== "GeoJSON" || statSync(path).size > MOST_EDITED_BYTES) return;
  const text = readFileSync(path, "utf8").trim();
  if ((text.match(/"geometry"\s*:\s*(null|\{)/g)?.length ?? 0) <= facts.rows) return;
  const { features = [] } = JSON.parse(text) as { features?: ({ type?: unknown } | null)[] };
  const at = features.findIndex((feature) => feature && feature.type !== "Feature");
  if (at < 0 || features.length <= facts.rows) return;
  const problem = `feature ${at + 1} has the type ${quoted(features[at]?.type)}, and would be left out. Write "Feature".`;
  throw new AlidadeError("UNREADABLE_DATASET", `${label}: ${problem}`);
}

/** The column that has the features' own ids, in a copy if the file has none. */
export async function featureIds(
  { qgis, scratch }: Bench,
  path: string,
  facts: DatasetFacts,
): Promise<{ column: string; isProperty: boolean; copy?: string } | undefined> {
  const mayHaveIds = facts.type === "vector" && facts.driver === "GeoJSON";
  const found = mayHaveIds && (await qgis.call("find_feature_ids", { path }));
  if (!found) return undefined;
  const { column, held } = found;
  if (held) return { column, isProperty: held === "as_property" };
  const output = scratch.file(basename(path));
  const make = () => qgis.call("copy_with_ids", { path, output, column }).then(() => ({ path: output }));
  return { column, isProperty: false, copy: (await qgis.copy(["ids", { path }], output, make)).path };
}
