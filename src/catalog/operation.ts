import { AlidadeError } from "../core/errors.js";
import type { DataKind } from "../core/facets.js";
import type { Catalog } from "./catalog.js";
import type { Engine } from "./engines.js";
import { engineOf } from "./engines.js";
import type { Entry, ParameterNotes, ParameterRole, Rules } from "./entry.js";
import type { AlgorithmFacts, ParameterFacts } from "./facts.js";
import { reportedValues } from "./report-rules.js";

export type Parameter = ParameterFacts &
  Omit<ParameterNotes, "required"> & {
    required: boolean;
    /** The catalogue replaces QGIS's default. */
    ownDefault: boolean;
  };

/** An entry and its facts, merged into what is needed to call it. */
export interface Operation {
  id: string;
  engine: Engine;
  entry: Entry;
  rules: Rules;
  parameters: Parameter[];
  /** Results that are not files. */
  values: AlgorithmFacts["outputs"];
  mainInput?: Parameter;
  mainOutput?: Parameter;
}

export type DestinationKind = "vector" | "raster" | "pointcloud" | "file" | "folder";

const DESTINATIONS: Record<string, DestinationKind> = {
  sink: "vector",
  vectorDestination: "vector",
  rasterDestination: "raster",
  pointCloudDestination: "pointcloud",
  vectorTileDestination: "file",
  fileDestination: "file",
  folderDestination: "folder",
};

const DATASETS: Record<string, DataKind[] | undefined> = {
  source: ["vector"],
  vector: ["vector"],
  raster: ["raster"],
  pointcloud: ["pointcloud"],
  mesh: ["mesh"],
  layer: undefined,
  multilayer: undefined,
  map_layers: ["vector", "raster"],
  dxflayers: ["vector"],
  tininputlayers: ["vector"],
  vectortilewriterlayers: ["vector"],
  idw_interpolation_data: ["vector"],
};

const TYPE_ROLES: Record<string, ParameterRole> = { distance: "length", area: "area" };

/** QGIS gives these to every GRASS module. */
const GRASS_ROLES: Record<string, ParameterRole> = {
  GRASS_REGION_CELLSIZE_PARAMETER: "map_units",
  GRASS_SNAP_TOLERANCE_PARAMETER: "map_units",
  GRASS_MIN_AREA_PARAMETER: "square_metres",
};

const WITHHELD_TYPES: [types: RegExp, reason: string][] = [
  [/^(providerconnection|databaseschema|databasetable|authcfg|execute_sql)$/, "It reaches a database or a service."],
  [/^coordinateoperation$/, "A PROJ pipeline can name files outside the workspace."],
  [/^(layout|layoutitem|maptheme)$/, "It needs an open QGIS project."],
  [/^(alignrasterlayers|raster_calc_expression)$/, "It hides file paths that cannot be checked."],
];

export const destinationKind = (parameter: ParameterFacts): DestinationKind | undefined => DESTINATIONS[parameter.type];
export const isDataset = (parameter: ParameterFacts): boolean => parameter.type in DATASETS;

/** The kinds of data that a dataset parameter takes; undefined if it takes any. */
export const acceptedKinds = (parameter: ParameterFacts): DataKind[] | undefined =>
  parameter.kinds ?? DATASETS[parameter.type];

/** The engines that it runs on: its own, and those of the algorithms that it rests on. */
export const enginesOf = ({ engine, rules }: Operation): Engine[] => [engine, ...(rules.needs ?? []).map(engineOf)];

/** Its values, or a model's steps' values, go on a command line, so they need guarding. */
export const buildsCommand = (operation: Operation): boolean =>
  operation.engine.runs === "registry" && enginesOf(operation).some(({ takes }) => takes !== "objects");

/** What is withheld in every entry, so that a newly imported algorithm is safe before anyone has written about it. */
function withheldEverywhere({ name, type }: ParameterFacts, role: ParameterRole | undefined): string | undefined {
  if (name === "EXTRA" || (/OPTIONS$/.test(name) && type === "string" && role !== "creation_options")) {
    return "It passes raw arguments to a command, which could read or write anywhere.";
  }
  if (/^GRASS_(RASTER_FORMAT_(OPT|META)|VECTOR_(DSCO|LCO))$/.test(name)) return "It is pasted into a shell script.";
  return WITHHELD_TYPES.find(([types]) => types.test(type))?.[1];
}

function merge(facts: ParameterFacts, notes: ParameterNotes = {}): Parameter {
  const role = notes.role ?? TYPE_ROLES[facts.type] ?? GRASS_ROLES[facts.name];
  const ownDefault = "default" in notes;
  const fallback = ownDefault ? notes.default : facts.default === "ProjectCrs" ? undefined : facts.default;
  const withheld = notes.withheld ?? withheldEverywhere(facts, role);
  const canBeLeftOut =
    facts.optional || fallback !== undefined || facts.default === "ProjectCrs" || facts.type === "boolean";
  const required = !withheld && (notes.required ?? !(canBeLeftOut || destinationKind(facts)));
  return { ...facts, ...notes, role, default: notes.required ? undefined : fallback, withheld, required, ownDefault };
}

/** The copy that an in-place algorithm is given to edit. */
function inPlaceOutput({ type }: Parameter): Parameter {
  const note = "The edited copy; the input is left as it is.";
  return merge({ name: "OUTPUT", type: type === "raster" ? "rasterDestination" : "vectorDestination" }, { note });
}

function build(entry: Entry, facts: AlgorithmFacts): Operation {
  const parameters = facts.parameters.map((parameter) => merge(parameter, entry.parameters?.[parameter.name]));
  const edited = parameters.find((parameter) => parameter.role === "in_place");
  if (edited) parameters.push(inPlaceOutput(edited));
  const rules = entry.rules ?? {};
  const datasets = parameters.filter(isDataset);
  const destinations = parameters.filter((parameter) => destinationKind(parameter) && !parameter.withheld);
  const named = (name: string | undefined): Parameter | undefined => parameters.find((p) => p.name === name);
  return {
    id: entry.id,
    engine: engineOf(entry.id),
    entry,
    rules,
    parameters,
    values: [
      ...facts.outputs.filter(({ name }) => !destinationKind(named(name) ?? { name, type: "" })),
      ...reportedValues(rules.report),
    ],
    mainInput: named(rules.main_input) ?? datasets.find((parameter) => parameter.required) ?? datasets[0],
    mainOutput: named(rules.main_output) ?? destinations.find(({ name }) => /^output$/i.test(name)) ?? destinations[0],
  };
}

/** The operation as the catalogue has it, withheld or not. */
export function operationOf(catalog: Catalog, id: string): Operation {
  const entry = catalog.get(id);
  const base = entry.preset && catalog.find(entry.preset.of);
  if (!base || base.preset) return build(entry, catalog.facts(id) ?? { id, group: "", parameters: [], outputs: [] });
  const whole = operationOf(catalog, base.id);
  const parameters = whole.parameters.filter(({ name }) => !Object.hasOwn(entry.preset?.arguments ?? {}, name));
  return { ...whole, id, entry, parameters };
}

export function refuseWithheld({ id, withheld, barred_by }: Entry): void {
  if (!withheld) return;
  const instead = withheld.use_instead?.length ? ` Use instead: ${withheld.use_instead.join(", ")}.` : "";
  const code = barred_by ? "OPERATION_DENIED" : "OPERATION_WITHHELD";
  throw new AlidadeError(code, `${id} is withheld. ${withheld.reason}${instead}`, withheld);
}

export function runnableOperation(catalog: Catalog, id: string): Operation {
  const operation = operationOf(catalog, id);
  refuseWithheld(operation.entry);
  if (!catalog.facts(id)) {
    const fix = 'Run "alidade catalog import" against a QGIS that has it.';
    throw new AlidadeError("OPERATION_UNAVAILABLE", `The catalogue has no parameters for ${id}. ${fix}`);
  }
  return operation;
}

/** Whether its result depends on lengths, areas or nearness, whatever its arguments. */
export const alwaysMeasures = ({ measures }: Rules): boolean =>
  measures !== undefined && measures !== "nothing" && measures !== "arguments";
