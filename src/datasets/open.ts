import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { type DatasetRef, formatDatasetRef } from "../arguments/dataset-ref.js";
import { extensionOf } from "../arguments/destination.js";
import { AlidadeError, messageOf, nearName, quoted } from "../core/errors.js";
import type { Finding } from "../core/findings.js";
import { note } from "../core/findings.js";
import { confinedFiles, isFolder, stemOf } from "../workspace/dataset-files.js";
import { derivedIdentity, identityOf } from "../workspace/identity.js";
import { plainName } from "../workspace/scratch.js";
import type { Workspace } from "../workspace/workspace.js";
import { type Bench, type Changed, type Dataset, isRaster, isVector, mayBeInvalid } from "./dataset.js";
import { assumedEncoding } from "./encoding.js";
import { COPY_KEY, formatFamily, READABLE_EXTENSIONS } from "./formats.js";
import { onlyFamily } from "./geometry-filter.js";
import { settleGeoreferencing } from "./georeferencing.js";
import { indirectError, isIndexFile, readHead, refuseIndirectSidecars, rewriteIndexFile } from "./indirect.js";
import { inspectionOf, type OpenOptions } from "./inspection.js";
import { featureIds, plainJson, refuseUnreadFeatures } from "./open-json.js";
import type { Parsed } from "./open-table.js";
import { keptTable, layerError, tableFromSheet, tableFromText } from "./open-table.js";
import { overLimit } from "./over-limit.js";
import { placeFiles, writesWhenRead } from "./place-files.js";
import { viewRaster } from "./raster-copy.js";
import { copyVector } from "./working-copy.js";

export interface OpenedDataset extends Dataset {
  /** Workspace files that it reads besides its own: the members of a mosaic. */
  members: string[];
  findings: Finding[];
}

type Inspected = Omit<OpenedDataset, "label" | "members">;

/** The real path of an existing input, with all its files held to the workspace. */
export function locateInput(workspace: Workspace, path: string, maxMegabytes = Infinity): string {
  const real = workspace.resolveData(path);
  if (!existsSync(real)) {
    const near = nearName(basename(real), isFolder(dirname(real)) ? readdirSync(dirname(real)) : []);
    const fix = near ? `Did you mean ${near}?` : "describe_dataset with no path lists what is there.";
    throw new AlidadeError("FILE_NOT_FOUND", `${quoted(path)} does not exist in the workspace. ${fix}`, { path });
  }
  const files = confinedFiles(workspace, real);
  const found = files.map((file) => statSync(file));
  if (found.some((file) => !file.isFile())) throw new AlidadeError("INVALID_PATH", `${path} is not an ordinary file.`);
  if (found.reduce((bytes, file) => bytes + file.size, 0) > maxMegabytes * 1e6)
    throw overLimit(path, "input_mb", maxMegabytes);
  refuseIndirectSidecars(files);
  return real;
}

async function unzipped(bench: Bench, path: string, ref: DatasetRef): Promise<{ path: string; ref: DatasetRef }> {
  const { input_mb } = bench.limits;
  const folder = bench.scratch.folder();
  const files = await bench.qgis.call("unzip", { path, folder, max_bytes: input_mb * 1e6 });
  if (!files) throw overLimit(`${ref.path}, unpacked,`, "input_mb", input_mb);
  refuseIndirectSidecars(files);
  const data = files.filter((file) => !/\.(dbf|txt|zip)$/i.test(file) && formatFamily(file) && !isIndexFile(file));
  for (const file of data) bench.qgis.know(file, bench.qgis.identityOf(["unzip", { path }, relative(folder, file)]));
  const named = data.filter((file) => [stemOf(file), basename(file)].includes(ref.layername ?? ""));
  if (named.length === 1) return { path: named[0] as string, ref: { ...ref, layername: undefined } };
  if (data.length === 1) return { path: data[0] as string, ref };
  throw layerError(
    ref.path,
    ref.layername,
    data.map((file) => basename(file)),
  );
}

/** A GeoPackage copy of what GDAL reads rightly only when it is told how. */
async function copiedWith(bench: Bench, path: string, openOption: string, options: string[]): Promise<string> {
  const output = bench.scratch.file(`${plainName(stemOf(path))}.gpkg`);
  const conversion = {
    path,
    options: ["-f", "GPKG", "-unsetFid", "-lco", `FID=${COPY_KEY}`, ...options],
    open_options: [openOption],
  };
  await bench.qgis.copy(conversion, output, () =>
    bench.qgis.call("copy_vector", { ...conversion, output }).then(() => ({ path: output })),
  );
  return output;
}

async function recoded(bench: Bench, path: string, ref: DatasetRef): Promise<Parsed> {
  const shapes = extensionOf(path) === ".dbf" ? [] : ["-nlt", "GEOMETRY"];
  const copy = await copiedWith(bench, path, `ENCODING=${ref.encoding ?? "CP1252"}`, shapes);
  return { path: copy, findings: ref.encoding ? [] : [assumedEncoding(ref.path, "windows-1252")] };
}

async function inspectParsed(bench: Bench, parsed: Parsed, ref: DatasetRef, options: OpenOptions): Promise<Inspected> {
  const found = await inspectWithGdal(bench, parsed.path, { ...ref, layername: undefined }, options);
  return { ...found, changes: ["parsed"], findings: parsed.findings };
}

/** With a schema beside it, GDAL does not look for the CRS that a GML file's shapes name. */
async function inspectGml(bench: Bench, path: string, ref: DatasetRef, options: OpenOptions): Promise<Inspected> {
  const found = await inspectWithGdal(bench, path, ref, options);
  const { facts } = found;
  if (facts.crs || facts.type !== "vector" || !(facts.extent || options.headerOnly)) return found;
  const copy = await copiedWith(bench, path, "FORCE_SRS_DETECTION=YES", [facts.layer]);
  return inspectParsed(bench, { path: copy, findings: [] }, ref, options);
}

async function inspectJson(bench: Bench, path: string, ref: DatasetRef, options: OpenOptions): Promise<Inspected> {
  const { mended, findings, ...plain } = await plainJson(bench, path, ref);
  const found = await inspectWithGdal(bench, plain.path, ref, options);
  refuseUnreadFeatures(plain.path, ref.path, found.facts);
  const ids = await featureIds(bench, plain.path, found.facts);
  const read = ids?.copy ? await inspectWithGdal(bench, ids.copy, ref, options) : found;
  const facts = ids ? { ...read.facts, ids: { column: ids.column, isProperty: ids.isProperty } } : read.facts;
  return { ...read, facts, changes: mended || ids?.copy ? ["parsed"] : [], findings };
}

async function inspectWithGdal(bench: Bench, path: string, ref: DatasetRef, options: OpenOptions): Promise<Inspected> {
  const { limits } = bench;
  const facts = await bench.qgis.call("inspect", inspectionOf(limits, path, ref.layername, options));
  switch (facts.type) {
    case "indirect":
      throw indirectError(ref.path, `is really a ${facts.driver} file of a kind that names other data`);
    case "too_large":
      throw overLimit(`${ref.path}, with ${facts.count} ${facts.of},`, facts.of, limits[facts.of]);
    case "unknown_encoding":
      return inspectParsed(bench, await recoded(bench, path, ref), ref, options);
    case "container": {
      const part = facts.rasters?.[ref.layername ?? (facts.layers.length === 1 ? (facts.layers[0] as string) : "")];
      if (!part) throw layerError(ref.path, ref.layername, facts.layers);
      const variable = facts.driver === "netCDF";
      const name = Object.keys(facts.rasters ?? {}).length > 1 ? plainName(ref.layername as string) : stemOf(path);
      const output = bench.scratch.file(name + (variable ? ".vrt" : ".tif"));
      if (variable) await bench.qgis.call("view_variable", { path, source: part, output });
      else await bench.qgis.call("translate_raster", { path: part, output, options: ["-of", "GTiff"] });
      bench.qgis.know(output, bench.qgis.identityOf(["part", { path }, ref.layername]));
      return inspectParsed(bench, { path: output, findings: [] }, ref, options);
    }
    default: {
      const named = facts.type === "vector" && (ref.layername || facts.driver === "GPKG" || facts.layers.length > 1);
      const source = { path, layer: named ? facts.layer : undefined };
      const isChecked = facts.type === "vector" && mayBeInvalid(facts) && !options.skipsValidity && !options.headerOnly;
      const invalid = isChecked && { invalid: await bench.qgis.call("count_invalid", { source }) };
      return { source, facts: { ...facts, ...invalid }, changes: [], findings: [] };
    }
  }
}

/** Readers leave statistics and indexes beside what they open, so they are given a stand-in in a folder of ours. */
export function standIn({ scratch, qgis }: Bench, path: string): string {
  if (isFolder(path)) return path;
  const placed = placeFiles(path, scratch.file(stemOf(path) + extensionOf(path)), "alias");
  qgis.know(placed, qgis.identityAt(path));
  return placed;
}

/** A checked copy of a mosaic or index, which names a stand-in for each of its members. */
async function checkedIndex(
  bench: Bench,
  path: string,
  label: string,
  members: string[],
  { headerOnly }: OpenOptions,
): Promise<string> {
  const copy = bench.scratch.file(stemOf(path) + extensionOf(path));
  const standIns = new Map<string, string>();
  const identities = [identityOf(path)];
  rewriteIndexFile(path, copy, label, (file) => {
    const member = locateInput(bench.workspace, file);
    identities.push(identityOf(member));
    if (!standIns.has(member)) standIns.set(member, standIn(bench, member));
    return standIns.get(member) as string;
  });
  members.push(...standIns.keys());
  bench.qgis.know(copy, derivedIdentity("index", identities));
  for (const member of members) await openDataset(bench, { path: bench.workspace.relative(member) }, { headerOnly });
  return copy;
}

async function inspectFile(bench: Bench, path: string, ref: DatasetRef, options: OpenOptions): Promise<Inspected> {
  const { qgis } = bench;
  const family = options.want === "mesh" && extensionOf(path) === ".nc" ? "mesh" : formatFamily(path);
  const aside = (): string => standIn(bench, path);
  switch (family) {
    case undefined:
      throw new AlidadeError(
        "UNSUPPORTED_FORMAT",
        `${ref.path} is not of a format that is read. Accepted: ${READABLE_EXTENSIONS}.`,
      );
    case "zip": {
      const member = await unzipped(bench, path, ref);
      return inspectFile(bench, member.path, member.ref, options);
    }
    case "delimited":
      if (options.want === "raster") return inspectWithGdal(bench, aside(), ref, options);
      return inspectParsed(bench, await keptTable(bench, path, ref, tableFromText), ref, options);
    case "sheet":
      return inspectParsed(bench, await keptTable(bench, path, ref, tableFromSheet), ref, options);
    case "pointcloud":
    case "mesh": {
      if (family === "pointcloud" && !isIndexFile(path) && readHead(path, 4).toString() !== "LASF") {
        throw new AlidadeError("UNREADABLE_DATASET", `${ref.path} is not a LAS or LAZ file, whatever its name says.`);
      }
      const source = { path: aside() };
      const facts = await qgis.call(family === "mesh" ? "inspect_mesh" : "inspect_point_cloud", source);
      return { source, facts, changes: [], findings: [] };
    }
    default: {
      if (ref.encoding && /\.(shp|dbf)$/i.test(path))
        return inspectParsed(bench, await recoded(bench, path, ref), ref, options);
      if (extensionOf(path) === ".gml") return inspectGml(bench, aside(), ref, options);
      if (/json[ls]?$/i.test(path)) return inspectJson(bench, path.includes("|") ? aside() : path, ref, options);
      const mayBeRaster = family === "raster" || options.want === "raster" || (family === "container" && !options.want);
      const apart = mayBeRaster || path.includes("|") || (!isFolder(path) && writesWhenRead(path));
      return inspectWithGdal(bench, apart ? aside() : path, ref, options);
    }
  }
}

export async function withDeclaredCrs(bench: Bench, dataset: Dataset, crs: string): Promise<Dataset> {
  if (isVector(dataset)) return copyVector(bench, dataset, "crs_declared", ["-a_srs", crs], { shared: true });
  if (isRaster(dataset)) return viewRaster(bench, dataset, "crs_declared", ["-a_srs", crs]);
  throw new AlidadeError(
    "INVALID_PATH",
    "|crs= is for vectors and rasters. For a point cloud, run pdal:assignprojection.",
  );
}

/** A raster where its sidecars put it, or the shapes of a layer that the path picks. */
async function asMeant(bench: Bench, dataset: Dataset, { geometrytype, crs }: DatasetRef): Promise<Changed> {
  if (!geometrytype) return isRaster(dataset) ? settleGeoreferencing(bench, dataset, crs !== undefined) : {};
  if (isVector(dataset)) return { dataset: await onlyFamily(bench, dataset, geometrytype) };
  throw new AlidadeError("INVALID_PATH", `|geometrytype= is for vectors, and ${dataset.label} is none. Leave it out.`);
}

/** Opens a workspace file as people save it, giving a dataset that any algorithm can read. */
export async function openDataset(bench: Bench, ref: DatasetRef, options: OpenOptions = {}): Promise<OpenedDataset> {
  const real = locateInput(bench.workspace, ref.path, bench.limits.input_mb);
  const label = formatDatasetRef(ref);
  const members: string[] = [];
  bench.qgis.know(real, identityOf(real));
  try {
    const path = isIndexFile(real) ? await checkedIndex(bench, real, label, members, options) : real;
    const opened = { label, ...(await inspectFile(bench, path, ref, options)), members };
    const { dataset = opened, findings = [] } = await asMeant(bench, opened, ref);
    const read = { ...opened, ...dataset, findings: [...opened.findings, ...findings] };
    if (!ref.crs) return read;
    const declared = note(`The CRS of ${ref.path} was declared by the caller as ${ref.crs}.`);
    return { ...read, ...(await withDeclaredCrs(bench, read, ref.crs)), findings: [...read.findings, declared] };
  } catch (error) {
    if (!(error instanceof SyntaxError || (error instanceof AlidadeError && error.code === "OPERATION_FAILED")))
      throw error;
    const [own = "", ...afterCopies] = messageOf(error).split(bench.scratch.path);
    const unplaced = [own, ...afterCopies.map((text) => text.replace(/^[\\/]\d+[\\/]/, ""))].join("");
    const said = unplaced.replaceAll(`${bench.workspace.root}/`, "");
    throw new AlidadeError(
      "UNREADABLE_DATASET",
      `${label} cannot be read: ${said} Check that it is whole, and of the format that its name says.`,
    );
  }
}
