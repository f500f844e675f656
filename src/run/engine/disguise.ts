import { buildsCommand, destinationKind } from "../../catalog/operation.js";
import type { Bench, Dataset } from "../../datasets/dataset.js";
import { columnsOf } from "../../datasets/dataset.js";
import { COPY_KEY } from "../../datasets/formats.js";
import { fieldNamed } from "../../datasets/working-copy.js";
import type { ViewColumn } from "../../worker/feature-methods.js";
import type { FieldFacts, VectorFacts } from "../../worker/vector-facts.js";
import { stemOf } from "../../workspace/dataset-files.js";
import { plainName } from "../../workspace/scratch.js";
import type { Input, Job } from "../job.js";
import {
  amend,
  argument,
  choiceOf,
  eachInput,
  inputFor,
  isGiven,
  mainInput,
  parameterNamed,
  vectorsOf,
} from "../job.js";
import type { Alias } from "./aliases.js";
import { aliasInArgument, namesColumns } from "./aliases.js";

/** A result's key, where a column of the data is called fid. */
export const SPARE_KEY = "feature_key";

/** Ends each alias, so that it can be found again inside a name that the engine builds from it. */
const MARK = "_q9z";
const SQL_WORDS =
  "add all alter and as between by case check column commit constraint create default delete desc distinct drop else " +
  "end exists foreign from group having in index insert into is join like limit not null on or order primary " +
  "references select set table then to transaction union unique update using values when where";

/** A job whose layers are views, in which no column can trip the engine, with what it takes to undo that. */
export interface Disguise {
  job: Job;
  /** The caller's name for each alias. */
  names: Record<string, string>;
  /** Integer columns that were shown as decimals, for the engine to write into. */
  widened: string[];
  /** A column that was moved aside, for the engine to make anew in another type. */
  replaced?: { old: string; new: string };
}

type Layer = Input<VectorFacts>;

const isFid = (name: string): boolean => name.toLowerCase() === "fid";
const isInteger = (field: FieldFacts | undefined): boolean => Boolean(field?.type.startsWith("Integer"));

/** QGIS and GRASS show a database's key as a column. */
const keyOf = ({ fid_column, fields }: VectorFacts): string | undefined =>
  fid_column && !fieldNamed(fields, fid_column) ? fid_column : undefined;

/** A main input that is a list of layers is stacked or packed, and each result has a key of its own. */
const isStacked = (job: Job, { ref }: Layer): boolean =>
  ref.parameter.type === "multilayer" && ref.parameter.name === job.operation.mainInput?.name;

const isNamed = ({ call }: Job, column: string): boolean =>
  call.texts.some(({ text }) => text.toLowerCase().includes(column.toLowerCase()));

/** It makes new rows out of each row of one layer, so that layer's key identifies none of them. */
const multiplies = (job: Job): boolean =>
  job.operation.entry.facets.cardinality?.[0] === "more" && vectorsOf(job).length === 1;

/** Whether a layer's key would only be in the way: it is ours, or the call has no use for it. */
function hidesKey(job: Job, key: string): boolean {
  const needless = key === SPARE_KEY || job.operation.engine.plainColumns || (isFid(key) && multiplies(job));
  return key === COPY_KEY || (needless && !isNamed(job, key));
}

function writesGeoPackage(job: Job): boolean {
  const asked = job.operation.parameters.some((one) => one.options && choiceOf(job, one) === "gpkg");
  const hasLayers = job.operation.parameters.some((one) => destinationKind(one) === "vector");
  return asked || hasLayers || job.targets.some(({ kind, ref }) => kind === "vector" || /\.gpkg$/i.test(ref.path));
}

/** Whether a result would have a column called fid that is not the main input's key, and so be keyed by it. */
function fidIsData(job: Job, layers: Layer[]): boolean {
  const main = layers.find(({ ref }) => ref === mainInput(job)?.ref)?.current.facts;
  if (layers.some(({ current }) => current.facts.fields.some(({ name }) => isFid(name)))) return true;
  const records = Object.values(job.values).flatMap((value) => (Array.isArray(value) ? value.slice(1) : []));
  // QGIS's writer swaps the values of two columns when the key is not the first.
  const keyMoves = records.some((record) => isFid(String(record?.name))) || (multiplies(job) && isNamed(job, "fid"));
  if (main && isFid(main.fid_column)) return keyMoves;
  const joins = ["attributes", "both"].includes(job.operation.entry.facets.changes?.[0] ?? "");
  const joined = layers.filter((layer) => joins && !isStacked(job, layer));
  const made = job.operation.parameters.flatMap(({ name, role }) => {
    const value = job.values[name];
    return role === "new_field" ? [value] : Array.isArray(value) ? value.map((record) => record?.name) : [];
  });
  return [...joined.map(({ current }) => current.facts.fid_column), ...made].some((name) => isFid(String(name)));
}

/** The alias of a column, for each column that needs one, with the record of those given out. */
function aliasing(job: Job, layers: Layer[], hidesFid: boolean): { alias: Alias; names: Record<string, string> } {
  const { plainColumns, ownColumns } = job.operation.engine;
  const held = layers.flatMap(({ current }) => columnsOf(current.facts));
  const made = job.operation.parameters.filter(namesColumns).flatMap(({ name }) => job.values[name] ?? []);
  const all = [...new Set([...held, ...made.flatMap((value) => [String(value), ...String(value).split(",")])])];
  const isAwkward = (name: string): boolean =>
    !/^[a-z]\w*$/i.test(name) ||
    SQL_WORDS.split(" ").includes(name.toLowerCase()) ||
    (ownColumns.includes(name.toLowerCase()) && held.includes(name));
  const names: Record<string, string> = {};
  const alias = (name: string): string => {
    const awkward = plainColumns && all.includes(name) && isAwkward(name);
    const shown = hidesFid && isFid(name) ? name + MARK : awkward ? `c${all.indexOf(name)}${MARK}` : name;
    if (shown !== name) names[shown] = name;
    return shown;
  };
  return { alias, names };
}

/** The main input's columns that the engine will write into. */
function overwritten(job: Job, { ref, current }: Layer): FieldFacts[] {
  return (job.rules.overwrites?.columns ?? []).flatMap((name) => {
    const parameter = parameterNamed(job, name);
    const names = parameter && inputFor(job, parameter)?.ref === ref ? [argument(job, name)].flat() : [];
    return names.flatMap((column) => fieldNamed(current.facts.fields, column) ?? []);
  });
}

/** The layer's columns as the engine should see them; undefined if it can have the layer as it is. */
function viewColumns(job: Job, layer: Layer, alias: Alias): ViewColumn[] | undefined {
  const { facts } = layer.current;
  const key = keyOf(facts);
  const hidden = key && hidesKey(job, key);
  const merged = vectorsOf(job).filter(({ ref }) => ref.parameter.name === job.rules.merge);
  const peers = merged.flatMap(({ current }) => current.facts.fields);
  const written = overwritten(job, layer);
  const columns = facts.fields.map((field): ViewColumn => {
    const meetsDecimals = peers.some(({ name, type }) => type === "Real" && fieldNamed([field], name));
    const widens = isInteger(field) && (meetsDecimals || (written.includes(field) && !replacesColumn(job)));
    return { name: field.name, shown: alias(field.name), type: widens ? "Real" : undefined };
  });
  const keyAliased = key && !isStacked(job, layer) && alias(key) !== key;
  const hasWidths = [...written, ...peers].some(({ width }) => width > 0);
  const differs = columns.some(({ name, shown, type }) => type || name !== shown);
  if (!(differs || hasWidths || keyAliased || hidden)) return undefined;
  const showsKey = key && !hidden && (keyAliased || !isFid(key) || !isStacked(job, layer));
  return showsKey ? [{ name: key, shown: alias(key) }, ...columns] : columns;
}

const replacesColumn = (job: Job): boolean => isGiven(job, job.rules.overwrites?.type);

async function viewOf(bench: Bench, job: Job, layer: Layer, columns: ViewColumn[]): Promise<Dataset<VectorFacts>> {
  const { ref, current } = layer;
  const own = (ref.ref.layername ?? stemOf(ref.ref.path)).replace(/[|/\\:]/g, "_");
  const name = buildsCommand(job.operation) ? plainName(own) : own;
  const output = bench.scratch.file(`${name}.vrt`);
  await bench.qgis.call("write_view", { source: current.source, output, name, columns });
  return { ...current, source: { path: output, layer: name } };
}

/** With `keysRepeat`, an input's key is known to come out more than once, and so is data too. */
export async function disguiseLayers(bench: Bench, job: Job, keysRepeat: boolean): Promise<Disguise> {
  const { engine, parameters } = job.operation;
  const layers = vectorsOf(job).filter(({ ref }) => ref.parameter.role !== "in_place");
  if (engine.runs === "own") return { job, names: {}, widened: [] };
  const { alias: safe, names } = aliasing(
    job,
    layers,
    layers.length > 0 && writesGeoPackage(job) && (keysRepeat || fidIsData(job, layers)),
  );
  const written = layers.flatMap((layer) => overwritten(job, layer));
  const old = replacesColumn(job) ? written[0]?.name : undefined;
  const alias: Alias = (name) => (name.toLowerCase() === old?.toLowerCase() ? `old${MARK}` : safe(name));
  const { inputs } = await eachInput(layers, async (layer) => {
    const columns = viewColumns(job, layer, alias);
    return { dataset: columns && (await viewOf(bench, job, layer, columns)) };
  });
  const values = parameters
    .filter(({ name }) => name in job.values)
    .map((one) => [
      one.name,
      aliasInArgument(one, job.values[one.name], one.role === "new_field" ? safe : alias, engine.listsColumns),
    ]);
  const made = old && safe(String(argument(job, job.rules.overwrites?.columns[0])));
  return {
    job: amend(job, { inputs, values: Object.fromEntries(values) }),
    names,
    widened: old ? [] : written.filter(isInteger).map(({ name }) => name),
    replaced: made ? { old: alias(old), new: made } : undefined,
  };
}
