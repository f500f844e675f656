import { z } from "zod";
import { AlidadeError } from "../core/errors.js";
import { VERSION } from "../core/package.js";
import { readJson } from "../workspace/stored.js";
import { decisionsFromProse } from "./migrate.js";

export const MANIFEST_VERSION = "1.1.0";

const sha256 = z.string().regex(/^[0-9a-f]{64}$/);
const record = z.record(z.string(), z.unknown());
const hashed = {
  path: z.string().describe("Relative to the workspace."),
  sha256,
  sidecars: z.record(z.string(), sha256).optional().describe("The files that belong to it, by name."),
  all_sidecars: z.boolean().optional().describe("They include those that it may share, such as a .wld or a .prj."),
  layer: z.string().nullable().optional(),
  crs: z.string().nullable().optional(),
};

export const warningSchema = z.looseObject({ code: z.string(), message: z.string() });

export const checkSchema = z.looseObject({
  name: z.string(),
  passed: z.boolean(),
  detail: z.string(),
  critical: z.boolean().describe("A critical check that fails, fails the run."),
});

export const repairSchema = z.looseObject({ input: z.string(), action: z.string(), count: z.number() });
export const crsDecisionsSchema = z.looseObject({ analysis_crs: z.string().nullable(), reason: z.string() });

export const decisionSchema = z.looseObject({
  side: z.enum(["input", "output"]),
  parameter: z.string(),
  path: z.string(),
  changes: z.array(z.string()).describe("In order, such as reprojected, repaired or resampled."),
});

/** Loose throughout: a later release may add fields, and this one must still read the file. */
export const manifestSchema = z.looseObject({
  spec_version: z.string().regex(/^1\./),
  operation: z.string(),
  parameters: record.describe("Every argument in force, defaults and seeds included."),
  inputs: z.array(z.looseObject({ ...hashed, parameter: z.string().optional(), rows: z.number().optional() })),
  output: z.looseObject({ ...hashed, parameter: z.string().optional(), kind: z.string().optional() }).nullable(),
  engine: z.looseObject({
    name: z.string(),
    version: z.string(),
    libraries: z.record(z.string(), z.string()).optional(),
  }),
  crs_decisions: crsDecisionsSchema,
  verification: z.array(checkSchema),
  notes: z.array(z.string()),
  repairs: z.array(repairSchema),
  producer: z.looseObject({ name: z.string(), version: z.string() }),
  started_at: z.iso.datetime(),
  finished_at: z.iso.datetime(),
  run: z.string().optional(),
  arguments: record.optional().describe("What to pass to repeat the run: the caller's arguments, and any seed."),
  engine_parameters: record.optional().describe("What QGIS was given, with <input> for each file."),
  decisions: z
    .array(decisionSchema)
    .optional()
    .describe("What was done to each dataset on its way to the engine or back from it."),
  repeatable: z.boolean().optional().describe("False if it read the clock, or drew random numbers with no seed."),
  values: record.optional(),
  warnings: z.array(warningSchema).optional(),
  other_layers: z.array(record).optional().describe("The manifests of the layers that a GeoPackage held already."),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type Decision = z.infer<typeof decisionSchema>;
export type CrsDecisions = z.infer<typeof crsDecisionsSchema>;

export const isOfThisRelease = ({ spec_version, producer }: Manifest): boolean =>
  spec_version === MANIFEST_VERSION && producer.version === VERSION;

/** Its `spec_version` stays, to say who wrote it. */
const upgrade = (manifest: Manifest): Manifest =>
  manifest.spec_version.startsWith("1.0.") ? { ...manifest, decisions: decisionsFromProse(manifest) } : manifest;

/** The manifest at `path`, or undefined if there is none. */
export function readManifest(path: string): Manifest | undefined {
  const value = readJson(path, "MANIFEST_INVALID");
  if (value === undefined) return undefined;
  const parsed = manifestSchema.safeParse(value);
  if (parsed.success) return upgrade(parsed.data);
  const [issue] = parsed.error.issues;
  const problem = `${issue?.path.join(".")}: ${issue?.message}`;
  throw new AlidadeError(
    "MANIFEST_INVALID",
    `${path} is not a version 1 manifest (${problem}). Run the operation again.`,
  );
}
